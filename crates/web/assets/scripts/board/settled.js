// Keeping input from being lost while a move is on its way.

import { inTurn } from "./server.js";
import { state } from "./state.js";

/**
 * Runs `task` once the move under way has been answered.
 * @param {() => unknown} task
 */
export function whenSettled(task) {
  if (state.sending) void inTurn(() => {}).then(() => whenSettled(task));
  else task();
}
