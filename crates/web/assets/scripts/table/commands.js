// What the buttons, the move list and the text field do.

/** @import { Deed } from "./types.js" */
import { askWho, open } from "./dialogs.js";
import { find } from "./dom.js";
import { finish, look, putBack, submit } from "./entry.js";
import { render } from "./render.js";
import { state } from "./state.js";
import { send, whenSettled } from "./table.js";

const typed = /** @type {HTMLInputElement} */ (find("#typed"));
const toPresent = () => look(state.frames.length - 1);

/** @type {Record<string, () => unknown>} By `data-command`. */
const COMMANDS = {
  flip,
  finish,
  menu: () => open("menu"),
  type: toggleTyping,
  "undo-hops": putBack,
  first: () => look(0),
  back: () => look(state.viewed - 1),
  next: () => look(state.viewed + 1),
  last: toPresent,
  present: toPresent,
  resign: () => byWhoever("who-resigns", "resign"),
  "offer-draw": () => byWhoever("who-offers", "offer-draw"),
  "accept-draw": () => answerOffer("accept-draw"),
  "decline-draw": () => answerOffer("decline-draw"),
  "claim-threefold": () => send(state.screen.turn, { claim: "threefold" }),
  "claim-fifty-moves": () => send(state.screen.turn, { claim: "fifty-moves" }),
};

export function listenToCommands() {
  addEventListener("click", ({ target }) => {
    const { command, played } =
      (target instanceof Element && target.closest("button")?.dataset) || {};
    if (command) whenSettled(COMMANDS[command]);
    if (played) whenSettled(() => look(Number(played)));
  });
  find("#typing").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = typed.value.trim();
    typed.value = "";
    if (text) whenSettled(() => playTyped(text));
  });
}

/** @param {string} text */
async function playTyped(text) {
  // A refused move comes back selected, to be corrected or typed over.
  if (!(await submit(text, state.path.slice(0, 1))) && typed.value === "") {
    typed.value = text;
    typed.select();
  }
}

function flip() {
  state.flipped = !state.flipped;
  history.replaceState({ flipped: state.flipped }, "");
  render();
}

/** On a narrow screen the text field takes the move list's place. */
function toggleTyping() {
  if (find(".table").classList.toggle("is-typing")) typed.focus();
}

/**
 * @param {string} dialog
 * @param {Deed} deed
 */
async function byWhoever(dialog, deed) {
  const side = await askWho(dialog);
  if (!side) return;
  toPresent();
  await send(side, deed);
}

/** @param {Deed} deed */
function answerOffer(deed) {
  return send(state.screen.offer?.side === "white" ? "black" : "white", deed);
}
