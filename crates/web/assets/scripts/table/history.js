// The list of moves.

/** @import { Action } from "./types.js" */
import { find, html } from "./dom.js";
import { isPresent, state } from "./state.js";

const list = find("#moves");
/** @type {HTMLElement[]} One for each action. */
const buttons = [];
/** @type {HTMLElement | undefined} */
let current;

export function drawHistory() {
  for (const { action } of state.frames.slice(buttons.length + 1)) if (action) append(action);
  const [atStart, atEnd] = [state.viewed === 0, isPresent()];
  const ends = { first: atStart, back: atStart, next: atEnd, last: atEnd };
  for (const [command, isSpent] of Object.entries(ends)) {
    find(`[data-command="${command}"]`).setAttribute("aria-disabled", `${isSpent}`);
  }

  // Only one move is a stop for Tab, and the arrow keys reach the others.
  const stop = buttons[Math.max(state.viewed - 1, 0)];
  stop?.setAttribute("aria-current", `${!atStart}`);
  if (!stop || stop === current) return;
  current?.setAttribute("tabindex", "-1");
  current?.removeAttribute("aria-current");
  current = stop;
  stop.tabIndex = 0;
  stop.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (list.contains(document.activeElement)) stop.focus();
}

/** @param {Action} action */
function append({ number, side, notation, spoken }) {
  const played = buttons.length + 1;
  const button = html("button", { "data-played": played, tabindex: -1, title: spoken }, notation);
  buttons.push(button);
  if (state.frames[played - 1].action?.number !== number) {
    const halves = ["white", "black"].map((half) => html("span", { class: half }));
    list.append(html("li", {}, html("span", { class: "number" }, `${number}.`), ...halves));
  }
  find(`.${side}`, list.lastElementChild ?? list).append(button);
}
