// What the table has to say beside the board.

import { word } from "../board/data.js";
import { find, findAll } from "../board/dom.js";
import { drawNotice, moodOfFrame } from "../board/notice.js";
import { plainly } from "../board/server.js";
import { isAtEnd, viewedFrame } from "../board/state.js";
import { hintWords } from "./hint.js";
import { isSeated, mayMove, table } from "./screen.js";

/** What the player should know now, short of a refusal or an ending. */
export function prompt() {
  if (!isAtEnd()) return viewedFrame().action?.spoken ?? word("first-position");
  if (!isSeated()) return word("watching");
  return (
    hintWords() ?? table.screen.offer?.message ?? (table.screen.touched ? word("touched") : null)
  );
}

export function drawWords() {
  const { status, explanation, offer, over, computer } = table.screen;
  drawNotice({
    status: isAtEnd() ? status : word("looking-back"),
    explanation: (isAtEnd() && !offer && !hintWords() && explanation) || plainly(prompt() ?? ""),
    mood: !isAtEnd() ? "calm" : over ? "ending" : moodOfFrame(),
    answers: answers(),
  });
  find("#rematch").hidden = !(over && isSeated() && isAtEnd());
  for (const button of findAll('[data-command="resign"], [data-command="offer-draw"]')) {
    button.toggleAttribute("disabled", over || !isSeated());
  }
  // They stay in their place, and keep the focus, while they are of no use.
  const tools = { hint: mayMove(), "take-back": computer?.mayTakeBack };
  for (const [command, isOfUse] of Object.entries(tools)) {
    findAll(`[data-command="${command}"]`)[0]?.setAttribute("aria-disabled", `${!isOfUse}`);
  }
  for (const control of findAll("#typing > *")) control.toggleAttribute("disabled", !isSeated());
}

function answers() {
  const { offer, seats, claims, over } = table.screen;
  if (!isAtEnd()) return ["present"];
  if (offer && seats[offer.side === "white" ? "black" : "white"]) {
    return ["accept-draw", "decline-draw"];
  }
  if (!isSeated()) return [];
  if (over) return ["take-back"];
  const claimable = mayMove() ? claims.slice(0, 1) : [];
  return [...claimable.map((claim) => `claim-${claim}`), "hint", "take-back"];
}
