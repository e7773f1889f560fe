// The page of a lesson's exercise or of a puzzle. The server keeps no attempt, so the page sends all
// the accepted inputs with each new one.

/** @import { ExercisePageData, ExerciseView, Square, WordId } from "server" */
/** @import { Result } from "../../../lib/http.js" */
import { announce } from "../../../board/page/announcer.js";
import { pointAt } from "../../../board/page/hand.js";
import { drawMoveList } from "../../../board/page/move-list.js";
import { narrate, prepare } from "../../../board/page/narrator.js";
import { drawNotice, moodOfFrame } from "../../../board/page/notice.js";
import { board, showLastFrame, startPage, state } from "../../../board/page/page.js";
import { isPlayful, showStars, showStickers } from "../../../board/page/rewards.js";
import { playSound, soundOf } from "../../../board/page/sounds.js";
import { situation } from "../../../board/readout.js";
import { plainExplanation } from "../../../board/state.js";
import { find, findAll } from "../../../lib/dom.js";
import { enqueue, request } from "../../../lib/http.js";
import { pageData, word } from "../../../lib/page-data.js";
import { sleep } from "../../../lib/timeout.js";
import { demonstrate } from "./demonstration.js";
import { guidance } from "./guidance.js";

/** Long enough to see one's own move before the opponent's reply. */
const REPLY_DELAY_MS = 450;
/** After this long with no tap, the hand offers help. */
const IDLE_MS = 7000;

const {
  address,
  learner,
  isQuestion,
  isTest,
  marks,
  demonstration,
  scene: firstView,
} = /** @type {ExercisePageData} */ (pageData);
/** Otherwise the exercise is done by tapping squares, or by answering yes or no. */
const takesMoves = firstView.choices !== null;
const commands = [...(isQuestion ? ["yes", "no"] : []), ...(isTest ? [] : ["hint"])];
let view = firstView;
/** @type {string[]} */
const acceptedInputs = [];
const prompt = find("#prompt").textContent;
/** Lighting the squares that the task names would give away one that is to be found. */
const task = takesMoves || isQuestion ? prompt : { message: "", speech: prompt };
/** The misses and hints so far, which cost stars. */
let penalties = Number(history.state?.penalties ?? 0);
let [isIdle, idleTimer, isDemonstrating] = [false, 0, false];

const isOver = () => view.isSolved || view.isClosed;
const touchedPath = () => (view.touched ? [view.touched] : []);

/** @param {string} message */
const withHint = (message) => [message, view.hint?.message].filter(Boolean).join(" ");

/**
 * Sends one more input, or with none asks for more of the hint. Resolves to whether it was accepted.
 * @param {string[]} input
 */
function send(...input) {
  return enqueue(async () => {
    const inputs = [...acceptedInputs, ...input];
    const body = { learner, inputs, penalties, help: view.help + 1 - input.length };
    /** @type {Result<ExerciseView>} */
    const { reply, error } = isOver() ? { reply: view } : await request(address, body);
    const miss = error ? plainExplanation(error.message) : reply.miss;
    const isAccepted = !miss && !reply?.isClosed && input.length > 0;
    if (isAccepted) acceptedInputs.push(...input);
    else if (reply && !reply.isSlip) penalties += 1;
    if (reply) remember(reply);
    restartIdleTimer();
    if (reply) await showView(isAccepted ? { ...reply, help: 0, hint: null } : reply);
    board.set({ isSending: false, path: touchedPath(), refusal: null });
    if (miss) {
      const speech = [miss, view.hint].map((part) => part?.speech ?? part?.message ?? "").join(" ");
      board.refuse({ ...miss, message: withHint(miss.message), speech });
      prepare({ ...miss, speech }, task);
      if (reply?.points) announce(reply.points);
      return false;
    }
    announce(view.status, withHint(view.remark), view.points ?? "");
    if (isOver()) showEnd();
    else if (view.hint) void narrate(view.hint);
    if (!isOver()) prepare(task, view.hint ?? view.status);
    return isAccepted;
  });
}

/**
 * Keeps in the tab's history what must outlast a reload.
 * @param {ExerciseView} reply
 */
function remember({ isSolved, isClosed }) {
  const inputs = takesMoves && !isSolved && !isClosed ? acceptedInputs : [];
  history.replaceState(
    { ...history.state, penalties: isSolved ? 0 : penalties, isClosed, inputs },
    "",
  );
}

/** Plays the moves from before a reload again, since a drill may take fifty. Resolves to whether it did. */
function resume() {
  return enqueue(async () => {
    /** @type {string[]} */
    const inputs = history.state?.inputs ?? [];
    if (inputs.length === 0) return false;
    /** @type {Result<ExerciseView>} */
    const { reply } = await request(address, { learner, inputs, penalties, help: 0 });
    if (!reply || reply.miss) return false;
    acceptedInputs.push(...inputs);
    board.set({ frames: reply.frames, frameIndex: reply.frames.length - 1, path: [] });
    await showView(reply);
    return true;
  });
}

/**
 * Takes a new view, and plays its new frames one after another.
 * @param {ExerciseView} newView
 */
async function showView(newView) {
  const newFrames = newView.frames.slice(state.frames.length);
  view = newView;
  if (view.points !== null) find("#points").textContent = view.points;
  if (!takesMoves) board.set({ frames: view.frames });
  for (const [index, frame] of newFrames.entries()) {
    if (index > 0) await sleep(REPLY_DELAY_MS);
    board.set({ frames: [...state.frames, frame], frameIndex: state.frames.length, path: [] });
    playSound(soundOf(frame));
    if (!isDemonstrating) announce(frame.action?.spoken);
  }
}

/**
 * A second tap on a correct square is no mistake, even before the first has been answered.
 * @param {Square} square
 */
async function sendSquare(square) {
  if (!(await enqueue(() => acceptedInputs.includes(square)))) await send(square);
}

function showEnd() {
  if (view.isSolved) playSound("ending");
  if (view.lessonStars) showStars(view.lessonStars);
  const stars =
    view.lessonStars && isPlayful()
      ? word(/** @type {WordId} */ (`stars-${view.lessonStars}`))
      : "";
  if (stars) announce(stars);
  void narrate(
    view.status,
    view.points === null ? view.remark : "",
    stars,
    showStickers(view.stickers),
  );
  for (const step of findAll('.steps [aria-current="step"]')) step.classList.add("is-done");
  // The link cannot take the focus until the redraw has shown it.
  board.flush();
  find("#onward").focus();
}

function restartIdleTimer() {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => ((isIdle = true), board.redraw()), IDLE_MS);
  isIdle = false;
  board.redraw();
}

/** Says the task. A new idea is shown first, or with reduced motion only pointed out. */
async function introduce() {
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const isResumed = await resume();
  if (demonstration.length > 0 && !isStill && !isResumed) {
    isDemonstrating = true;
    await demonstrate(demonstration, showView, narrate(task, word("watch")));
    [view, isDemonstrating] = [firstView, false];
    board.set({ frames: firstView.frames, path: touchedPath() });
    void narrate(word("imitate"));
    prepare(task);
  } else {
    void narrate(task);
  }
  restartIdleTimer();
}

/** In an exercise that has been demonstrated, the first input is given away too, at no cost. */
function shownHint() {
  const isLed = !isDemonstrating && acceptedInputs.length === 0 && !isOver();
  return view.hint ?? (isLed ? demonstration[0]?.hint : null) ?? null;
}

function draw() {
  if (isDemonstrating) {
    drawNotice({
      status: word("watch"),
      explanation: plainExplanation(""),
      mood: "calm",
      commands: [],
    });
    return;
  }
  const isSolved = view.isSolved && !state.isSending;
  // "Try again" is not about the capture that is being entered.
  const { status } = view.miss && state.isMidCapture ? firstView : view;
  drawNotice({
    status: state.isSending ? "" : status,
    explanation: plainExplanation(state.isSending ? "" : withHint(view.remark)),
    mood: isSolved ? "ending" : moodOfFrame(),
    commands: isOver() ? [] : commands,
  });
  find("#onward").hidden = !isOver() || state.isSending;
  drawMoveList();
  find("#situation").textContent = situation(state);
  if (isPlayful()) pointAt(guidance({ ...view, hint: shownHint() }, isIdle));
}

startPage({
  options: {
    frames: view.frames,
    path: touchedPath(),
    flipped: takesMoves && view.side === "black",
    turn() {
      const { side, choices, touched } = view;
      return choices && state.isAtEnd ? { side, choices, touched } : null;
    },
    marks: () =>
      state.isAtEnd
        ? {
            clue: shownHint()?.squares,
            stars: view.stars,
            found: view.found,
            drawn: state.frameIndex === 0 ? marks : [],
          }
        : {},
    prompt: () => `${find("#task").textContent} ${withHint(view.remark)}`,
    onMove: (move) => send(move),
    onTouch(square) {
      if (view.touched && square !== view.touched) void send(square);
    },
    onIdleTap(square) {
      if (takesMoves) showLastFrame();
      else if (!isQuestion && !isOver()) void sendSquare(square);
    },
  },
  draw,
  commands: { hint: () => send(), yes: () => send("yes"), no: () => send("no") },
});
addEventListener("pointerup", () => isDemonstrating || restartIdleTimer());
// A reload gives no second try at a test's question.
if (history.state?.isClosed && !view.isClosed) find("#onward").click();
else void introduce();
