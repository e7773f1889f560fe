// The words beside the board, and the answers that the moment calls for.

import { word } from "./data.js";
import { find, findAll } from "./dom.js";
import { choicesEndingAt, isPresent, isSeated, mayMove, state, viewedFrame } from "./state.js";

const isMidCapture = () => state.path.length > 1 && !state.sending;
const mayFinish = () => isMidCapture() && choicesEndingAt(state.path).length > 0;

/** What the player should know now, short of a refusal or an ending. */
export function prompt() {
  if (!isPresent()) return viewedFrame().action?.spoken ?? word("first-position");
  if (!isSeated()) return word("watching");
  if (isMidCapture()) return word(mayFinish() ? "jump-or-finish" : "keep-jumping");
  return state.screen.offer?.message ?? (state.screen.touched ? word("touched") : null);
}

export function drawNotice() {
  const { screen, refusal } = state;
  const explanation = refusal ?? (isPresent() && !screen.offer ? screen.explanation : null);
  find("#notice").dataset.mood = mood();
  find("#status").textContent = isPresent() ? screen.status : word("looking-back");
  find("#reason").textContent = explanation?.message ?? prompt();
  const link = find("#clause");
  link.hidden = !explanation?.link;
  link.textContent = explanation?.link?.label ?? "";
  link.setAttribute("href", explanation?.link?.href ?? "/");

  const offered = answers();
  for (const button of findAll(".answers [data-command]")) {
    button.hidden = !offered.includes(button.dataset.command ?? "");
  }
  find("#rematch").hidden = !(screen.over && isSeated() && isPresent());
  for (const button of findAll('[data-command="resign"], [data-command="offer-draw"]')) {
    button.toggleAttribute("disabled", screen.over || !isSeated());
  }
  for (const control of findAll("#typing > *")) control.toggleAttribute("disabled", !isSeated());
}

function mood() {
  if (state.refusal) return "refusal";
  if (!isPresent()) return "calm";
  if (state.screen.over) return "ending";
  return viewedFrame().offenders.length + viewedFrame().checks.length > 0 ? "alert" : "calm";
}

/** The commands of the buttons to show. */
function answers() {
  const { offer, seats, claims } = state.screen;
  if (!isPresent()) return ["present"];
  if (isMidCapture()) return mayFinish() ? ["finish", "undo-hops"] : ["undo-hops"];
  if (offer && seats[offer.side === "white" ? "black" : "white"]) {
    return ["accept-draw", "decline-draw"];
  }
  return mayMove() ? claims.slice(0, 1).map((claim) => `claim-${claim}`) : [];
}
