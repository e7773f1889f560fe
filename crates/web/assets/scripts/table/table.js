// Keeping the state in step with the server.

/** @import { Answer, Deed, Side } from "./types.js" */
import { announce } from "./announcer.js";
import { render } from "./render.js";
import { ask } from "./server.js";
import { sound } from "./sounds.js";
import { isPresent, state } from "./state.js";

/** Requests go one at a time, so that a move never overtakes the touch before it. */
let queue = Promise.resolve(true);

/**
 * Does a deed, and tells whether it was accepted.
 * @param {Side} side
 * @param {Deed} deed
 */
export function send(side, deed) {
  // The deed is meant for the position that the player sees now.
  const frames = state.frames.length;
  queue = queue.then(async () => {
    const answer = await ask(frames, { side, deed });
    if (typeof deed === "object" && "move" in deed) state.sending = false;
    receive(answer);
    return !answer.refusal;
  });
  return queue;
}

/** Catches up with what was done in another window. */
export function refresh() {
  queue = queue.then(async () => {
    const { screen } = await ask(state.frames.length);
    if (screen && screen.version > state.screen.version) receive({ screen, refusal: null });
    return true;
  });
  return queue;
}

/**
 * Runs `task` once the move under way has been answered, so that a quick tap is not lost.
 * @param {() => void} task
 */
export function whenSettled(task) {
  if (state.sending) void queue.then(() => whenSettled(task));
  else task();
}

/** @param {Answer} answer */
function receive({ screen, refusal }) {
  const [before, known, wasPresent] = [state.screen, state.frames.length, isPresent()];
  if (screen) {
    state.screen = screen;
    state.frames = [...state.frames.slice(0, screen.firstFrame), ...screen.frames];
  }
  const { touched, over, offer, status, explanation } = state.screen;
  const fresh = state.frames.slice(known);
  if (fresh.length > 0 || over) state.path = [];
  if (touched && state.path[0] !== touched && !state.sending) state.path = [touched];
  if (wasPresent) state.viewed = state.frames.length - 1;
  state.refusal = refusal;
  render();

  const last = fresh[fresh.length - 1];
  if (refusal) {
    sound("refusal");
    announce(refusal.message);
  } else if (last || over !== before.over) {
    const isAlarming = last && last.checks.length + last.offenders.length > 0;
    sound(over ? "ending" : isAlarming ? "alert" : last.action?.taken ? "capture" : "step");
    announce(...fresh.map((frame) => frame.action?.spoken), status, explanation?.message);
  } else if (offer?.side !== before.offer?.side) {
    announce(offer?.message ?? status);
  }
}
