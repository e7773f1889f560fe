// Helpers that start a game and use a board's page.

import { IS_LONG } from "./browser.js";

/** Starts a game at one device, between Ana and Bia by default. */
export function startGame(page, game, { names = ["Ana", "Bia"], ...options } = {}) {
  return createGame(page, game, { opponent: "person", first: names[0], second: names[1] }, options);
}

/** Starts a game of Ana's against the computer. She has White unless `white` is "second". */
export function startComputerGame(page, game, options = {}) {
  const { level = 1, practice = false, white = "first", ...rest } = options;
  return createGame(
    page,
    game,
    { opponent: "computer", level, practice, first: "Ana", white },
    rest,
  );
}

/** Opens a table at which Ana has White and waits for a guest, and returns its code. */
export async function openTable(page, game, options = {}) {
  await createGame(page, game, { opponent: "guest", first: "Ana" }, options);
  return page.innerText("#invitation[open] .code");
}

/**
 * Creates a game and opens its page. With `viaForm`, the new-game form is filled in as a user does it.
 * Otherwise the same form is posted without being shown, which saves a page load.
 */
async function createGame(page, game, players, { rules, fen, minutes, viaForm = IS_LONG }) {
  const all = { ...players, clock: minutes && "custom", minutes, rules, fen };
  const fields = Object.entries(all).filter(([, value]) => value !== undefined);
  const path = `/new/${game}?opponent=${players.opponent}`;
  if (viaForm) {
    await page.goto(path);
    for (const [name, value] of fields) await fillField(page, name, value);
    await page.click("button.start");
  } else {
    // Any document of the server's origin can post the form with the device's cookies.
    if (page.url() === "about:blank") await page.goto("/assets/styles/theme.css");
    await page.goto(await page.evaluate(postNewGameForm, { path, fields }));
  }
  await page.waitForSelector(".piece");
}

async function fillField(page, name, value) {
  const selector = `[name=${name}]`;
  // A pupil picks the players from the class's list, and the first is already picked.
  if (["first", "second"].includes(name) && (await page.locator(`select${selector}`).count()))
    return;
  if (name === "fen") await page.click("#position summary");
  if (name === "clock") await page.selectOption(selector, value);
  else if (name === "practice") await page.setChecked(selector, value);
  else if (["first", "second", "minutes", "fen"].includes(name)) await page.fill(selector, value);
  else await page.check(`${selector}[value="${value}"]`);
}

/** Runs in the page, and returns the new game's URL. */
async function postNewGameForm({ path, fields }) {
  const html = await (await fetch(path)).text();
  const form = new DOMParser().parseFromString(html, "text/html").querySelector("form.setup");
  for (const [name, value] of fields) {
    form.elements[name][typeof value === "boolean" ? "checked" : "value"] = value;
  }
  // `new-game.js` does this when the rules are chosen.
  const [touchMove, rules] = [form.elements.touch_move, form.querySelector("[name=rules]:checked")];
  if (touchMove && fields.some(([name]) => name === "rules")) {
    touchMove.checked = rules.hasAttribute("data-touch-move");
  }
  const body = new URLSearchParams(new FormData(form));
  const response = await fetch(form.getAttribute("action") ?? path, { method: "POST", body });
  if (!response.redirected) throw new Error(`the form was refused with ${response.status}`);
  return response.url;
}

/** Types a code on the first screen. */
export async function enterCode(page, code) {
  await page.goto("/");
  await page.fill("[name=code]", code);
  await button(page, "Entrar").click();
}

/** Takes the seat that a code leads to. */
export async function joinTable(page, code, name = "Bia") {
  await enterCode(page, code);
  await page.fill("[name=name]", name);
  await button(page, "Jogar").click();
  await page.waitForSelector(".piece");
}

/** Holds back the next request for the computer's move, until the returned function is called. */
export async function holdReplies(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/reply?*", (route) => released.then(() => route.fallback()), { times: 1 });
  return release;
}

/** Waits for the next animation frame, by which a board has drawn every change so far. */
export const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

/** The accessible name of a square, once it has been drawn. */
export async function squareLabel(page, square) {
  await nextFrame(page);
  return cell(page, square).getAttribute("aria-label");
}

/** How many elements match, once the board has been drawn. */
export async function countDrawn(page, selector) {
  await nextFrame(page);
  return page.locator(selector).count();
}

export const cell = (page, square) => page.locator(`[data-square=${square}]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const gameId = (page) => new URL(page.url()).pathname.split("/").pop();
export const countMoves = (page) => page.locator("#moves button").count();

/** Waits until the notice beside the board includes `text`. */
export const expectNotice = (page, text) =>
  page.locator("#notice .words", { hasText: text }).waitFor();

/** Waits until the move list is exactly `moves`. */
export const expectPlayed = (page, moves) =>
  page.waitForFunction((expected) => {
    const shown = [...document.querySelectorAll("#moves button")].map((move) => move.textContent);
    return shown.join(" ") === expected;
  }, moves);

/** Runs in the page. Returns a square's centre, or null if the square is absent or covered. */
function uncoveredCentre(square) {
  const target = document.querySelector(`[data-square=${square}]`);
  if (!target) return null;
  const { x, y, width, height } = target.getBoundingClientRect();
  const centre = [x + width / 2, y + height / 2];
  return document.elementFromPoint(...centre) === target ? centre : null;
}

/**
 * Clicks or taps squares. A square that is ready is pressed directly, which takes far fewer calls to the
 * browser than a locator does. The locator is the fallback, because it waits, also through a navigation.
 */
async function pointAtSquares(page, squares, action) {
  const device = action === "tap" ? page.touchscreen : page.mouse;
  for (const square of squares) {
    const centre = await page.evaluate(uncoveredCentre, square).catch(() => null);
    await (centre ? device[action](...centre) : cell(page, square)[action]());
  }
}

export const tap = (page, ...squares) => pointAtSquares(page, squares, "click");

/** Answers yes to the question that a button has asked. */
export const confirmDialog = (page) => page.click("#confirm[open] [value=yes]");

export async function dragTo(page, from, to) {
  await cell(page, from).hover();
  await page.mouse.down();
  const { x, y, width } = await cell(page, to).boundingBox();
  await page.mouse.move(x + width / 2, y + width / 2, { steps: 4 });
  await page.mouse.up();
}

export async function type(page, text) {
  await page.fill("#typed", text);
  await page.press("#typed", "Enter");
}

/** Two quick Enters with no other key between would count as one. */
async function pressEnter(page) {
  for (const key of ["Shift", "Enter"]) await page.keyboard.press(key);
}

/** Presses Tab until `selector` has the focus. */
export async function tabTo(page, selector) {
  for (let presses = 0; presses < 40; presses++) {
    if (await page.evaluate((expected) => document.activeElement.matches(expected), selector))
      return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${selector}`);
}

/** Walks to each square with the arrow keys, and presses Enter there. */
export async function pressSquares(page, ...squares) {
  await tabTo(page, "[data-square]");
  const [a1, h1] = await Promise.all(["a1", "h1"].map((name) => cell(page, name).boundingBox()));
  // The arrow keys follow the screen, on which the board may be flipped.
  const sign = Math.sign(h1.x - a1.x);
  for (const square of squares) {
    const focused = await page.evaluate(() => document.activeElement.dataset.square);
    const [right, up] = [0, 1].map((i) => sign * (square.charCodeAt(i) - focused.charCodeAt(i)));
    const keys = [
      ...Array(Math.abs(right)).fill(right > 0 ? "ArrowRight" : "ArrowLeft"),
      ...Array(Math.abs(up)).fill(up > 0 ? "ArrowUp" : "ArrowDown"),
    ];
    for (const key of keys) await page.keyboard.press(key);
    await pressEnter(page);
  }
}

/** The input methods. Each can activate squares, and press a button. */
export const MOUSE = {
  squares: tap,
  press: (page, selector) => page.click(selector),
};

export const TOUCH = {
  squares: (page, ...squares) => pointAtSquares(page, squares, "tap"),
  press: (page, selector) => page.tap(selector),
};

export const KEYBOARD = {
  squares: pressSquares,
  async press(page, selector) {
    await page.waitForSelector(selector);
    await tabTo(page, selector);
    await pressEnter(page);
  },
};

const PROMOTIONS = { q: "queen", r: "rook", b: "bishop", n: "knight" };

/** Plays moves, written in the API's notation, on the board. */
export async function play(page, moves, input = MOUSE) {
  for (const move of moves.split(" ")) {
    const count = await countMoves(page);
    await input.squares(page, ...move.match(/[a-h][1-8]/g));
    const role = PROMOTIONS[move.match(/\d([qrbn])$/)?.[1]];
    if (role) await input.press(page, `#promotion [value=${role}]`);
    await nextFrame(page);
    if (await page.isVisible("[data-command=finish]"))
      await input.press(page, "[data-command=finish]");
    await page.locator("#moves button").nth(count).waitFor({ state: "attached" });
  }
}
