// A teacher and eight pupils, from an empty database to printed standings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, setUpApp } from "./browser.js";
import { addClass, addTournament, enterClass, startRound } from "./class.js";
import { confirmDialog, button, expectNotice, gameId, play, tap } from "./game-page.js";

const NAMES = ["Ana", "Bia", "Caio", "Davi", "Eva", "Fábio", "Gil", "Heitor"];
/** The shortest mate by each side. */
const MATES = { white: "e2e4 f7f6 d2d4 g7g5 d1h5", black: "f2f3 e7e5 g2g4 d8h4" };

const app = await setUpApp();
const teacher = await app.newPage({ tapGuard: true });
const list = NAMES.map((name, index) => `${index + 1};${name};01/03/2016\r\n`).join("");
const file = {
  name: "5B.csv",
  mimeType: "text/csv",
  buffer: Buffer.from(`Escola;;\r\nNº;Nome;Nascimento\r\n${list}`, "latin1"),
};
const { address, code } = await addClass(teacher, "5º B", file);
const pupils = [];
for (const name of NAMES) {
  const page = await app.newPage({ ...PHONE, reducedMotion: "reduce" });
  await enterClass(page, code, name);
  await page.getByText(`Olá, ${name}!`).waitFor();
  pupils.push(page);
}
const seenGameIds = new Set();

/** Waits until every screen has gone to a new board, and returns White's and Black's pages for each. */
async function waitForNewGames() {
  const games = {};
  for (const [index, page] of pupils.entries()) {
    await page.waitForURL(
      ({ pathname }) => pathname.startsWith("/games/") && !seenGameIds.has(pathname.slice(7)),
    );
    await page.waitForSelector(".piece");
    const isWhite = (await page.innerText("[data-side=white] .name")) === NAMES[index];
    (games[gameId(page)] ??= {})[isWhite ? "white" : "black"] = page;
  }
  Object.keys(games).forEach((id) => seenGameIds.add(id));
  return Object.values(games);
}

const stronger = ({ white, black }) =>
  pupils.indexOf(white) < pupils.indexOf(black) ? "white" : "black";

async function playOut(board, moves) {
  for (const [index, move] of moves.split(" ").entries()) {
    const page = index % 2 === 0 ? board.white : board.black;
    if (index > 0)
      await page
        .locator("#moves button")
        .nth(index - 1)
        .waitFor({ state: "attached" });
    await play(page, move);
  }
}

async function resign(page) {
  await page.click("[data-command=menu]");
  await page.click("#menu [data-command=resign]");
  await page.click("#who-resigns [value=own]");
}

test("one click pairs everybody, and the teacher pauses, resumes and decides", async () => {
  await teacher.goto(`${address}/wall`);
  await teacher.getByText("Já entraram 8 de 8").waitFor();
  await button(teacher, "Formar pares").click();
  const [first] = await waitForNewGames();
  await teacher.locator(".match").nth(3).waitFor();

  await button(teacher, "Pausar todos").click();
  await expectNotice(first.white, "O professor pausou");
  await tap(first.white, "c3", "d4");
  await first.black.goto("/class");
  await button(teacher, "Retomar as partidas").click();
  await expectNotice(first.black, "É a vez de");
  await play(first.white, "c3-b4");
  await teacher.click(".match:has(.arrow)");
  await button(teacher, "Empate").click();
  await confirmDialog(teacher);
  await expectNotice(first.black, "O professor decidiu");
  await teacher.getByText("½–½").waitFor();
});

test("three rounds are played, through a restart, and the standings are printed", async () => {
  await addTournament(teacher, address, { game: "xadrez", rounds: "3" });
  for (const round of [1, 2, 3]) {
    await startRound(teacher, round);
    const [first, ...others] = await waitForNewGames();
    assert.equal(others.length, 3);
    await playOut(first, MATES[stronger(first)]);
    if (round === 2) {
      await app.server.kill();
      await app.server.start();
    }
    for (const board of others)
      await resign(stronger(board) === "white" ? board.black : board.white);
  }
  await teacher.getByRole("heading", { name: "Classificação final" }).waitFor();
  await teacher.getByRole("link", { name: "Classificação", exact: true }).click();
  await teacher.waitForSelector(".paper");
  const column = (number) => teacher.locator(`.paper td:nth-child(${number})`).allInnerTexts();
  const [names, points] = [await column(2), await column(3)];
  assert.deepEqual([names[0], names[7], names.toSorted()], ["Ana", "Heitor", NAMES]);
  assert.deepEqual(points, ["3", "2", "2", "2", "1", "1", "1", "0"]);
  assert.match((await teacher.pdf()).toString("latin1"), /\/Count 1\b/);

  await pupils[0].getByRole("link", { name: "Minha turma" }).first().click();
  assert.match(await pupils[0].innerText(".own"), /1\s+Ana\s+3/);
});

test("a roll call keeps its ticks as it changes, and results can be typed in quick succession", async () => {
  await addTournament(teacher, address, { game: "dama", isWooden: true });
  await teacher.locator(".roll").getByLabel("Gil").uncheck();
  await teacher.click("#players summary");
  await teacher.getByLabel("Quem saiu").selectOption({ label: "Caio" });
  await button(teacher, "Retirar").click();
  await teacher.locator(".roll").getByText("Caio").waitFor({ state: "detached" });
  await startRound(teacher, 1);
  assert.match(await teacher.innerText("#round"), /Fora desta rodada: Gil\./);
  await teacher.$$eval(".round form", (forms) =>
    forms.forEach((form) => form.querySelector("button").click()),
  );
  await button(teacher, "Começar a rodada 2").waitFor();
});

test("a name that is released leaves its device, and one that is locked cannot be taken", async () => {
  await pupils[0].goto("/class");
  await teacher.goto(address);
  await button(teacher, "Liberar Bia").click();
  await pupils[1].waitForURL("**/join");
  // A slow double click. Waiting for the server between its halves could outlast the guard.
  await button(teacher, "Trancar Bia").dblclick({ delay: 100 });
  await teacher.waitForSelector("[aria-pressed=true]");
  await pupils[0].click("#leave");
  await pupils[0].waitForSelector(".names");
  assert.ok(await button(pupils[0], "Bia").isDisabled());
  assert.ok(await button(pupils[0], "Ana").isEnabled());
});
