// Helpers that solve an exercise or a puzzle by following its hints.

import assert from "node:assert/strict";
import { MOUSE, cell, nextFrame } from "./game-page.js";

const PROMOTIONS = ["queen", "knight"];

/** Asks the server, from outside the page and anonymously, for the view with the full hint. */
async function fetchFullHint(page, inputs, lesson) {
  const address = lesson ?? JSON.parse(await page.textContent("#data")).page.address;
  const url = `http://127.0.0.1:${new URL(page.url()).port}${address}`;
  const body = JSON.stringify({ inputs, help: 2 });
  return (await fetch(url, { method: "POST", body })).json();
}

/** The correct input after `inputs`, with the squares and the button that enter it. */
async function nextInput(page, inputs, { choices, hint }) {
  if (!choices && hint.squares.length > 0) return { text: hint.squares[0], squares: hint.squares };
  const matching = choices
    ? choices.filter(({ squares }) => `${squares}` === `${hint.squares}`)
    : ["yes", "no"].map((text) => ({ text, squares: [], button: `[data-command=${text}]` }));
  matching.sort((a, b) => PROMOTIONS.includes(b.becomes) - PROMOTIONS.includes(a.becomes));
  for (const choice of matching) {
    if (matching.length > 1 && (await fetchFullHint(page, [...inputs, choice.text])).miss) continue;
    const role = matching.length > 1 && choice.becomes;
    const button = role ? `#promotion [value=${role}]` : choice.waits && "[data-command=finish]";
    return { button, ...choice };
  }
  throw new Error(`no input fits ${hint.message}`);
}

/** The route that gives hints for the question of a chapter's test, which itself gives none. */
export function lessonOf(page) {
  const { pathname, searchParams: query } = new URL(page.url());
  return `/solve/lessons/${pathname.split("/")[2]}/${query.get("lesson")}?step=${query.get("step")}`;
}

/**
 * Solves the page's exercise, and waits for the link to the next. `afterInput` is awaited between
 * two inputs.
 */
export async function solve(page, input = MOUSE, lesson = undefined, afterInput = () => {}) {
  await cell(page, "a1").waitFor();
  await page.waitForSelector(".veil", { state: "detached" });
  const inputs = [];
  for (let view; !(view = await fetchFullHint(page, inputs, lesson)).isSolved;) {
    if (inputs.length > 0) await afterInput();
    const { text, squares, button } = await nextInput(page, inputs, view);
    const response = page.waitForResponse(/solve/);
    await input.squares(page, ...(view.touched ? squares.slice(1) : squares));
    if (button) await input.press(page, button);
    assert.equal((await (await response).json()).miss, null, `${page.url()}: ${text}`);
    await nextFrame(page);
    await page.waitForSelector("#status:not(:empty)");
    inputs.push(text);
  }
  await page.waitForSelector("#onward");
}

/** Solves one exercise after another, until `isOver` is true of the URL. */
export async function solveUntil(page, isOver, input = MOUSE) {
  do {
    await solve(page, input);
    const here = page.url();
    await input.press(page, "#onward");
    await page.waitForURL((url) => url.href !== here, { waitUntil: "commit" });
  } while (!isOver(page.url()));
}
