// Keeping the state in step with the server.

/** @import { Side } from "../board/types.js" */
/** @import { Answer, Deed } from "./types.js" */
import { announce } from "../board/announcer.js";
import { word } from "../board/data.js";
import { refuse } from "../board/entry.js";
import { render } from "../board/render.js";
import { ask, inTurn, plainly } from "../board/server.js";
import { sound, soundOf } from "../board/sounds.js";
import { isAtEnd, state } from "../board/state.js";
import { table } from "./screen.js";

/**
 * Asks for the table as it is now, with the frames that some version of it lacks.
 * @param {"" | "/reply" | "/hint"} errand
 * @param {number} version
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
export async function fetchTable(errand, version, body, signal) {
  const address = `/table/${table.id}${errand}?version=${version}`;
  const { reply, failure } = await ask(address, body, signal);
  return failure === undefined ? reply : { screen: null, refusal: plainly(failure) };
}

/**
 * Does a deed, and tells whether it was accepted.
 * @param {Side} side
 * @param {Deed} deed
 */
export function send(side, deed) {
  // The deed is meant for the position that the player sees now.
  const { version } = table.screen;
  return inTurn(async () => {
    const answer = await fetchTable("", version, { side, deed });
    if (typeof deed === "object" && "move" in deed) state.sending = false;
    receive(answer);
    return !answer.refusal;
  });
}

/** Catches up with what was done in another window. */
export function refresh() {
  return inTurn(async () => {
    const { screen } = await fetchTable("", table.screen.version);
    if (screen && screen.version > table.screen.version) receive({ screen, refusal: null });
  });
}

/** @param {Answer} answer */
export function receive({ screen, refusal }) {
  const [before, known, wasPresent] = [table.screen, state.frames.length, isAtEnd()];
  if (screen) {
    table.screen = screen;
    state.frames = [...state.frames.slice(0, screen.firstFrame), ...screen.frames];
  }
  const { touched, over, offer, status, explanation } = table.screen;
  const isTakenBack = table.screen.takeBacks > before.takeBacks;
  const fresh = state.frames.slice(isTakenBack ? table.screen.firstFrame : known);
  if (fresh.length > 0 || over || isTakenBack) state.path = [];
  if (touched && state.path[0] !== touched && !state.sending) state.path = [touched];
  if (wasPresent || isTakenBack) state.viewed = state.frames.length - 1;
  if (refusal) return refuse(refusal);
  state.refusal = null;
  render();

  if (isTakenBack) {
    sound("step");
    announce(word("taken-back"), status);
  } else if (fresh.length > 0 || over !== before.over) {
    sound(over ? "ending" : soundOf(fresh[fresh.length - 1]));
    announce(...fresh.map((frame) => frame.action?.spoken), status, explanation?.message);
  } else if (offer?.side !== before.offer?.side) {
    announce(offer?.message ?? status, offer ? null : explanation?.message);
  }
}
