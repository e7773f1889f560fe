// Doing an exercise or a puzzle as a child who follows the hints would.

import assert from "node:assert/strict";
import { BY_CLICKS, cell } from "./table.js";

const PROMOTIONS = ["queen", "knight"];

/** Asks the server, from outside the page and as nobody, what the whole hint would be. */
async function peek(page, inputs) {
  const { address } = JSON.parse(await page.textContent("#data")).page;
  const url = `http://127.0.0.1:${new URL(page.url()).port}${address}`;
  const body = JSON.stringify({ inputs, help: 2 });
  return (await fetch(url, { method: "POST", body })).json();
}

/** The right input after some others, and how it is entered. */
async function nextInput(page, inputs, { choices, hint }) {
  if (!choices && hint.squares.length > 0) return { text: hint.squares[0], squares: hint.squares };
  const fitting = choices
    ? choices.filter(({ squares }) => `${squares}` === `${hint.squares}`)
    : ["yes", "no"].map((text) => ({ text, squares: [], button: `[data-command=${text}]` }));
  fitting.sort((a, b) => PROMOTIONS.includes(b.becomes) - PROMOTIONS.includes(a.becomes));
  for (const choice of fitting) {
    if (fitting.length > 1 && (await peek(page, [...inputs, choice.text])).miss) continue;
    const role = fitting.length > 1 && choice.becomes;
    const button = role ? `#promotion [value=${role}]` : choice.waits && "[data-command=finish]";
    return { button, ...choice };
  }
  throw new Error(`no input fits ${hint.message}`);
}

/** Solves what the page asks, up to the link that leads on. */
export async function solve(page, hands = BY_CLICKS) {
  await cell(page, "a1").waitFor();
  const inputs = [];
  for (let scene; !(scene = await peek(page, inputs)).isSolved;) {
    const { text, squares, button } = await nextInput(page, inputs, scene);
    const answered = page.waitForResponse(/solve/);
    await hands.squares(page, ...(scene.touched ? squares.slice(1) : squares));
    if (button) await hands.press(page, button);
    assert.equal((await (await answered).json()).miss, null, `${page.url()}: ${text}`);
    await page.waitForSelector("#status:not(:empty)");
    inputs.push(text);
  }
  await page.waitForSelector("#onward");
}

/** Does exercises from the one on show, until `isOver` holds of the address. */
export async function follow(page, isOver, hands = BY_CLICKS) {
  do {
    await solve(page, hands);
    const here = page.url();
    await hands.press(page, "#onward");
    await page.waitForURL((url) => url.href !== here, { waitUntil: "commit" });
  } while (!isOver(page.url()));
}
