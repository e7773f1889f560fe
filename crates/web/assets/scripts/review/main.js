// The review of a game: its moments one by one, each with another try and the better line.

/** @import { Frame } from "../board/types.js" */
/** @import { Moment, Opening, Story } from "./types.js" */
import { announce } from "../board/announcer.js";
import { data, word } from "../board/data.js";
import { find, findAll } from "../board/dom.js";
import { look, refuse } from "../board/entry.js";
import { drawHistory } from "../board/history.js";
import { drawNotice } from "../board/notice.js";
import { namePlayers } from "../board/players.js";
import { startPlay } from "../board/play.js";
import { render } from "../board/render.js";
import { ask, inTurn, plainly } from "../board/server.js";
import { sound } from "../board/sounds.js";
import { SIDES, isAtEnd, state, viewedFrame } from "../board/state.js";
import { listen } from "./events.js";
import { makeGraph, moveCursor } from "./graph.js";

const record = new URLSearchParams(location.hash.slice(1)).get("record") ?? data.page.record;
const progress = /** @type {HTMLProgressElement} */ (find("#progress"));

/** @type {Frame[]} */
let played = [];
/** @type {Story | undefined} */
let story;
/** @type {Moment | undefined} The one that is being told, tried again, or bettered. */
let moment;
/** @type {"game" | "trying" | "tried" | "better"} */
let mode = "game";
let praise = "";

/** @param {Moment} it */
const frameOf = (it) => it.index + (it.isBefore ? 0 : 1);

/**
 * Shows the game, or the game up to the moment and then other frames.
 * @param {typeof mode} next
 * @param {number} viewed
 * @param {Frame[]} [branch]
 */
function enter(next, viewed, branch) {
  mode = next;
  state.frames = branch && moment ? [...played.slice(0, moment.index + 1), ...branch] : played;
  Object.assign(state, { viewed, path: [], refusal: null, sending: false });
  render();
  announce(words().status, words().message);
}

/** @param {Moment} next */
function tell(next) {
  moment = next;
  state.flipped = next.side === "black";
  enter("game", frameOf(next));
}

/**
 * Goes to the board after so many actions of the game, or to the moment that is told of the last.
 * @param {number} count
 */
function go(count) {
  moment = story?.moments.find(({ index }) => index + 1 === count);
  enter("game", moment ? frameOf(moment) : count);
}

function words() {
  const spoken = viewedFrame().action?.spoken ?? word("first-position");
  if (!story) {
    const isWaiting = !progress.hasAttribute("value");
    return { status: word("reviewing"), message: isWaiting ? word("review-waiting") : "" };
  }
  if (mode === "trying") return { status: word("review-retry"), message: "" };
  if (mode === "tried") return { status: praise, message: spoken };
  if (mode === "better") {
    return { status: word("review-line"), message: `${spoken} ${word("review-steps")}` };
  }
  if (moment) return { status: moment.title, message: moment.message };
  return {
    status: isAtEnd() ? story.summary : (viewedFrame().action?.notation ?? ""),
    message: isAtEnd() ? "" : spoken,
  };
}

function draw() {
  const { status, message } = words();
  const onward = story?.moments.length ? ["moment"] : [];
  const own = { game: moment ? ["again"] : [], trying: ["better"], tried: [], better: ["again"] };
  drawNotice({
    status,
    explanation: plainly(message),
    mood: mode === "tried" ? "ending" : moment && mode === "game" ? "alert" : "calm",
    answers: [...own[mode], ...onward],
  });
  drawHistory();
  findAll("#moves button").forEach((button, index) => {
    const isOfGame = state.frames[index + 1] === played[index + 1];
    button.className = (isOfGame && story?.judgements[index]) || "";
  });
  moveCursor(moment && mode !== "game" ? moment.index : state.viewed);
}

/** @param {string} move */
function play(move) {
  return inTurn(async () => {
    const index = mode === "trying" ? moment?.index : undefined;
    const { reply, failure } =
      index === undefined
        ? { failure: word("review-only-tries"), reply: null }
        : await ask("/review/retry", { record, index, move });
    state.sending = false;
    // The graph may have been tapped meanwhile.
    if (index !== undefined && (mode !== "trying" || moment?.index !== index)) return false;
    if (index === undefined || failure !== undefined || reply.frames.length === 0) {
      state.path = [];
      refuse(reply?.explanation ?? plainly(failure ?? ""));
      return false;
    }
    praise = reply.explanation.message;
    sound("ending");
    enter("tried", index + 1, reply.frames);
    return true;
  });
}

function nextMoment() {
  const [all, from] = [story?.moments ?? [], moment?.index ?? state.viewed - 1];
  tell(all.find(({ index }) => index > from) ?? all[0]);
}

/** @param {Opening} opening */
function open({ game, subtitle, players, frames }) {
  state.frames = played = frames;
  state.viewed = frames.length - 1;
  find("#subtitle").textContent = subtitle;
  find("#study").setAttribute("href", `/study/board#${new URLSearchParams({ record })}`);
  namePlayers(game, players);
  startPlay(
    {
      turn: () =>
        moment && mode === "trying" && isAtEnd()
          ? { side: moment.side, choices: moment.choices, touched: null }
          : null,
      play,
      looked() {
        if (mode === "game") moment = story?.moments.find((it) => frameOf(it) === state.viewed);
      },
      marks: () =>
        moment && mode === "game" ? { clue: moment.advice, threats: moment.threats } : {},
      draw,
      prompt: () => `${words().status} ${words().message}`,
    },
    {
      moment: nextMoment,
      again: () => moment && enter("trying", moment.index, []),
      better: () => moment && enter("better", moment.index + 1, moment.better),
      look: ({ dataset }) => (mode === "game" ? go : look)(Number(dataset.played)),
    },
  );
}

/** @param {Story} told */
function conclude(told) {
  story = told;
  progress.hidden = true;
  makeGraph(told, go);
  for (const side of SIDES) {
    const accuracy = told.accuracy[side];
    find(`[data-side="${side}"] .accuracy`).textContent = accuracy === null ? "–" : `${accuracy}%`;
  }
  render();
  announce(told.summary);
}

async function start() {
  const failure = await listen("/review", { record }, (event) => {
    if (event.opening) return open(event.opening);
    if (event.story) return conclude(event.story);
    progress.value = event.done;
    render();
  });
  if (story) return;
  progress.hidden = true;
  find("#notice").dataset.mood = "refusal";
  find("#status").textContent = "";
  find("#reason").textContent = failure ?? word("offline");
}

addEventListener("hashchange", () => location.reload());
void start();
