// Keeping the state in step with the server.

/** @import { Side } from "../board/types.js" */
/** @import { Answer, Deed } from "./types.js" */
import { announce } from "../board/announcer.js";
import { refuse } from "../board/entry.js";
import { render } from "../board/render.js";
import { ask, inTurn, plainly } from "../board/server.js";
import { sound, soundOf } from "../board/sounds.js";
import { isAtEnd, state } from "../board/state.js";
import { table } from "./screen.js";

/**
 * The table as it is now, after a deed if there is one.
 * @param {number} frames How many frames the page has.
 * @param {{side: Side, deed: Deed}} [event]
 * @returns {Promise<Answer>}
 */
async function fetchTable(frames, event) {
  const { reply, failure } = await ask(`/table/${table.id}?frames=${frames}`, event);
  return failure === undefined ? reply : { screen: null, refusal: plainly(failure) };
}

/**
 * Does a deed, and tells whether it was accepted.
 * @param {Side} side
 * @param {Deed} deed
 */
export function send(side, deed) {
  // The deed is meant for the position that the player sees now.
  const frames = state.frames.length;
  return inTurn(async () => {
    const answer = await fetchTable(frames, { side, deed });
    if (typeof deed === "object" && "move" in deed) state.sending = false;
    receive(answer);
    return !answer.refusal;
  });
}

/** Catches up with what was done in another window. */
export function refresh() {
  return inTurn(async () => {
    const { screen } = await fetchTable(state.frames.length);
    if (screen && screen.version > table.screen.version) receive({ screen, refusal: null });
  });
}

/** @param {Answer} answer */
function receive({ screen, refusal }) {
  const [before, known, wasPresent] = [table.screen, state.frames.length, isAtEnd()];
  if (screen) {
    table.screen = screen;
    state.frames = [...state.frames.slice(0, screen.firstFrame), ...screen.frames];
  }
  const { touched, over, offer, status, explanation } = table.screen;
  const fresh = state.frames.slice(known);
  if (fresh.length > 0 || over) state.path = [];
  if (touched && state.path[0] !== touched && !state.sending) state.path = [touched];
  if (wasPresent) state.viewed = state.frames.length - 1;
  if (refusal) return refuse(refusal);
  state.refusal = null;
  render();

  if (fresh.length > 0 || over !== before.over) {
    sound(over ? "ending" : soundOf(fresh[fresh.length - 1]));
    announce(...fresh.map((frame) => frame.action?.spoken), status, explanation?.message);
  } else if (offer?.side !== before.offer?.side) {
    announce(offer?.message ?? status);
  }
}
