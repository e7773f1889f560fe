// Playing and looking back with keys. Moving the focus never touches a piece.

import { choose, look, putBack } from "./entry.js";
import { placeOf } from "./geometry.js";
import { cells, grid } from "./squares.js";
import { hand, state } from "./state.js";
import { whenSettled } from "./table.js";

/** @type {Record<string, [number, number] | undefined>} Columns and rows. */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
};

export function listenToKeyboard() {
  addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || !(target instanceof HTMLElement)) return;
    if (target.closest("input, dialog")) return;
    const isHandled = grid.contains(target) ? onBoard(event, target) : offBoard(event.key);
    if (isHandled) event.preventDefault();
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} cell
 */
function onBoard({ key, repeat }, cell) {
  const [square, step] = [cell.dataset.square ?? "", STEPS[key]];
  if (step) {
    const { column, row } = placeOf(square, state.flipped);
    cells[clamped(row + step[1])][clamped(column + step[0])].focus();
  } else if (key === "Enter" || key === " ") {
    if (!repeat) whenSettled(() => choose(square));
  } else if (key === "Escape" && hand()) {
    whenSettled(putBack);
  } else {
    return false;
  }
  return true;
}

/** @param {string} key */
function offBoard(key) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) whenSettled(() => look(state.viewed + step));
  return step !== undefined;
}

/** @param {number} index */
function clamped(index) {
  return Math.min(Math.max(index, 0), 7);
}
