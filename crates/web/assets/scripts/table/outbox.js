// Sending deeds. One whose answer is lost is sent again, and the server knows it for the same.

/** @import { Side } from "../board/types.js" */
/** @import { Deed, Letter } from "./types.js" */
import { render } from "../board/render.js";
import { inTurn, pause } from "../board/server.js";
import { state } from "../board/state.js";
import { shownTime } from "./clocks.js";
import { table } from "./screen.js";
import { fetchTable, receive } from "./table.js";

const PATIENCE_MS = 5000;
const RETRY_MS = 700;
const KEY = `tabuleiro-unanswered-${table.id}`;

export const outbox = { isResending: false };

/**
 * Does a deed, and tells whether it was accepted.
 * @param {Side} side
 * @param {Deed} deed
 */
export function send(side, deed) {
  // The deed is meant for the position that the player sees now.
  return deliver({ version: table.screen.version, side, deed, shown: shownTime(side) });
}

/** Sends the move that the page was left or reloaded with. */
export function sendUnanswered() {
  const letter = withStorage((storage) => JSON.parse(storage.getItem(KEY) ?? "null"));
  if (!letter) return;
  state.sending = true;
  void deliver(letter);
}

/** @param {Letter} letter */
function deliver(letter) {
  const { version, ...body } = letter;
  const isMove = typeof letter.deed === "object" && "move" in letter.deed;
  if (isMove) withStorage((storage) => storage.setItem(KEY, JSON.stringify(letter)));
  const post = () => fetchTable("", version, body, AbortSignal.timeout?.(PATIENCE_MS));
  return inTurn(async () => {
    let answer = await post();
    while (answer.isLost) {
      outbox.isResending = true;
      render();
      await pause(RETRY_MS);
      answer = await post();
    }
    outbox.isResending = false;
    if (isMove) {
      withStorage((storage) => storage.removeItem(KEY));
      state.sending = false;
    }
    receive(answer);
    return !answer.refusal;
  });
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    // A browser may forbid storage. The move is then kept only while the page is open.
    return undefined;
  }
}
