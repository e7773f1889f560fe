// A page built around one board: the game, the study, the review and the exercise. This folder drives
// the markup of `ui/board_page.rs`: the notice, the move list, typed moves, the menu and the announcer.

/** @import { BoardOptions } from "../state.js" */
/** @import { Commands } from "./commands.js" */
import { find, findAll } from "../../lib/dom.js";
import { enqueue } from "../../lib/http.js";
import { word } from "../../lib/page-data.js";
import { ignoreTapsBriefly } from "../../lib/taps.js";
import { createBoard } from "../board.js";
import { answerCommand } from "../readout.js";
import { announce } from "./announcer.js";
import { flip, listenToCommands, savedFlip } from "./commands.js";
import { choosePromotion, showDialog } from "./dialogs.js";
import { fitTexts } from "./fit.js";
import { lightWith, narrate, repeat } from "./narrator.js";
import { bindSettings, boardSettings } from "./settings.js";
import { playSound } from "./sounds.js";

/** The page's board. It is blank until the page gives it frames. */
export const board = createBoard(find("#board"), {
  word,
  announce,
  playSound,
  choosePromotion(side) {
    const choice = choosePromotion(side);
    void narrate(word("choose-piece"));
    board.redraw();
    return choice;
  },
  onRefusal: (refusal) => void narrate(refusal),
  pendingRequests: () => enqueue(() => {}),
  flipped: savedFlip() === true,
  ...boardSettings(),
});
export const { state } = board;
lightWith(
  (namedSquares) => `${namedSquares}` === `${state.namedSquares}` || board.set({ namedSquares }),
);

let wasMidCapture = false;
const moveField = /** @type {HTMLInputElement} */ (find("#typed"));

const showPreviousFrame = () => board.showFrame(state.frameIndex - 1);
const showNextFrame = () => board.showFrame(state.frameIndex + 1);
export const showLastFrame = () => board.showFrame(state.frames.length - 1);

/** @type {Commands} */
const COMMON_COMMANDS = {
  flip: () => flip(board),
  finish: board.finishCapture,
  menu: () => showDialog("menu"),
  listen: repeat,
  type: toggleMoveField,
  "undo-hops": board.deselect,
  "show-frame": (button) => board.showFrame(Number(button.dataset.frame)),
  first: () => board.showFrame(0),
  back: showPreviousFrame,
  next: showNextFrame,
  last: showLastFrame,
};

/**
 * Connects the page's controls to the board, and draws both. The board must have frames by then.
 * @param {object} page
 * @param {Partial<BoardOptions>} page.options
 * @param {() => void} page.draw Draws what surrounds the board, in the same redraw as the board.
 * @param {Commands} page.commands They add to the common commands, or replace them.
 * @param {Record<string, () => unknown>} [page.shortcuts] By key, while the focus is off the board.
 */
export function startPage({ options, draw, commands, shortcuts }) {
  bindSettings(() => board.set(boardSettings()));
  listenToCommands(board, { ...COMMON_COMMANDS, ...commands });
  listenToShortcuts({ ArrowLeft: showPreviousFrame, ArrowRight: showNextFrame, ...shortcuts });
  for (const control of findAll("#typing > *")) control.removeAttribute("disabled");
  find("#typing").addEventListener("submit", (event) => {
    event.preventDefault();
    const move = moveField.value.trim();
    const answer = answerCommand(state, move);
    if (answer) {
      moveField.value = "";
      announce(answer);
    } else if (move) {
      board.whenSettled(() => submitTypedMove(move));
    }
  });
  board.set({ ...options, onDraw: () => drawPage(draw) });
  board.flush();
}

/** @param {() => void} draw */
function drawPage(draw) {
  const visibleButtons = () => findAll(".answers > :not([hidden])");
  const [focused, buttonsBefore] = [document.activeElement, visibleButtons()];
  find("main").classList.toggle("flipped", state.flipped);
  draw();
  fitTexts();
  if (state.isMidCapture && !wasMidCapture) void narrate(state.capturePrompt());
  wasMidCapture = state.isMidCapture;
  // A finger may be on its way to a button that another has just replaced.
  const buttons = visibleButtons();
  if (buttonsBefore.some((button, index) => button !== buttons[index])) {
    findAll(".answers").forEach(ignoreTapsBriefly);
  }
  // The focus must not be lost with a button that has been hidden or removed.
  if (focused?.closest("[hidden]")) board.focus();
  if (focused?.isConnected === false) findAll('#moves [tabindex="0"]')[0]?.focus();
}

/** @param {Record<string, (() => unknown) | undefined>} shortcuts */
function listenToShortcuts(shortcuts) {
  addEventListener("keydown", (event) => {
    const [{ target }, shortcut] = [event, shortcuts[event.key]];
    if (!shortcut || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!(target instanceof HTMLElement) || target.closest('input, dialog, [role="grid"]')) return;
    event.preventDefault();
    board.whenSettled(shortcut);
  });
}

/** @param {string} move */
async function submitTypedMove(move) {
  // The text has stayed in the field until now, in case `whenSettled` dropped it.
  if (moveField.value.trim() === move) moveField.value = "";
  const isPlayed = await board.submit(move, state.path.slice(0, 1));
  // A refused move comes back selected, to be corrected or typed over.
  if (!isPlayed && moveField.value === "") {
    moveField.value = move;
    moveField.select();
  }
}

/** On a narrow screen the move field takes the move list's place. */
function toggleMoveField() {
  if (find(".table").classList.toggle("is-typing")) moveField.focus();
}
