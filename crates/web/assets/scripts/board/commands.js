// What the buttons around any board do.

import { render } from "./render.js";
import { whenSettled } from "./settled.js";
import { state } from "./state.js";

/** @typedef {Record<string, (button: HTMLElement) => unknown>} Commands By `data-command`. */

/** @param {Commands} commands */
export function listenToCommands(commands) {
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-command]");
    if (button instanceof HTMLElement) {
      whenSettled(() => commands[button.dataset.command ?? ""](button));
    }
  });
}

export function flip() {
  state.flipped = !state.flipped;
  history.replaceState({ flipped: state.flipped }, "");
  render();
}
