// Drawing the whole page from the state.

import { find } from "./dom.js";
import { drawHistory } from "./history.js";
import { drawMarks } from "./marks.js";
import { drawNotice } from "./notice.js";
import { drawPieces } from "./piece-layer.js";
import { drawPlayers } from "./players.js";
import { drawSquares, focusBoard } from "./squares.js";
import { state } from "./state.js";

export function render() {
  const focused = document.activeElement;
  find(".table").classList.toggle("flipped", state.flipped);
  drawSquares();
  drawPieces();
  drawMarks();
  drawPlayers();
  drawNotice();
  drawHistory();
  // A button that has done its job goes away, and must not take the keyboard with it.
  if (focused?.closest("[hidden]")) focusBoard();
}
