// Drawing the whole page from the state.

import { findAll } from "./dom.js";
import { drawMarks } from "./marks.js";
import { drawPieces } from "./piece-layer.js";
import { drawSquares, focusBoard } from "./squares.js";
import { page, state } from "./state.js";

export function render() {
  const focused = document.activeElement;
  document.querySelector("main")?.classList.toggle("flipped", state.flipped);
  drawSquares();
  drawPieces();
  drawMarks();
  page.draw();
  // A button that has done its job goes away, and must not take the keyboard with it.
  if (focused?.closest("[hidden]")) focusBoard();
  if (focused?.isConnected === false) findAll('#moves [tabindex="0"]')[0]?.focus();
}
