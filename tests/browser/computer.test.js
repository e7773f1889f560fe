// Playing the computer: whole games, huffs, hints, take-backs, and interruptions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { schoolForTests } from "./browser.js";
import * as table from "./table.js";

const { button, cell, challenge, expectNotice, expectPlayed, holdReplies, play, tap } = table;
const school = await schoolForTests();
const page = await school.newPage();

const expectTurn = () => expectNotice(page, "Ana, é a sua vez");
const expectHeard = (text) => page.locator("#announcer", { hasText: text }).waitFor();
const expectCount = (count) =>
  page.waitForFunction((n) => document.querySelectorAll("#moves button").length === n, count);

async function confirm(label) {
  await page.locator(".endings").getByRole("button", { name: label }).click();
  await page.locator("dialog[open]").getByRole("button", { name: label }).click();
}

test("a game of dama starts in two taps, and the choice is remembered for xadrez", async () => {
  await page.goto("/");
  await page.getByRole("link", { name: "Contra o computador" }).first().click();
  await button(page, "Começar").click();
  await page.getByText("Computador (nível 1)").waitFor();
  await play(page, "c3-d4");
  await expectCount(2);
  await expectHeard("Pedra preta de");
  await page.goto("/new/xadrez");
  assert.ok(await page.isChecked("[name=opponent][value=computer]"));
});

test("dama is played to the end, and the computer opens the rematch from the top", async () => {
  await challenge(page, "dama", { rules: "oficial", fen: "W:Wf4,e3:Bh6" });
  await play(page, "f4-g5");
  await expectPlayed(page, "f4-g5 h6xf4xd2");
  await expectNotice(page, "O computador venceu!");
  await button(page, "Revanche").click();
  await expectCount(1);
  assert.equal(await page.locator("[data-square]").first().getAttribute("data-square"), "h1");
  assert.deepEqual(await page.locator(".score b").allInnerTexts(), ["0", "1"]);
});

test("xadrez is played to mate, with touch-move and a hint that obeys it", async () => {
  await challenge(page, "xadrez", { fen: "k7/8/2K5/8/8/8/7P/6R1 w - -" });
  await play(page, "c6b6");
  await expectPlayed(page, "Rb6 Rb8");
  await button(page, "Dica").click();
  await expectHeard("Dica: torre branca de g1 para g8.");
  assert.equal(await page.locator(".arrow.advice").count(), 1);
  await tap(page, "h2");
  await page.waitForSelector(".arrow.advice", { state: "detached" });
  await button(page, "Dica").click();
  await expectNotice(page, "Dica: peão branco de h2");

  await challenge(page, "xadrez", { fen: "k7/8/2K5/8/8/8/7P/6R1 w - -" });
  await play(page, "c6b6");
  await expectTurn();
  await play(page, "g1g8");
  await expectNotice(page, "Ana venceu!");
});

test("the computer shows the missed capture, huffs, and leaves a mark", async () => {
  await challenge(page, "dama", { fen: "W:Wa1,c3,g3:Bd4,h8" });
  const release = await holdReplies(page);
  await play(page, "g3-h4");
  await expectNotice(page, "Você deixou de comer com a peça de c3");
  assert.equal(await page.locator(".arrow.threat").count(), 1);
  release();
  await expectTurn();
  await expectNotice(page, "O computador assoprou a sua peça de c3");
  await expectHeard("A pedra branca de c3 foi assoprada.");
});

test("the computer is huffed, as the hint says", async () => {
  await challenge(page, "dama", { fen: "W:Wa1,d4:Be5,h8:Se5" });
  await expectNotice(page, "O computador deixou de comer");
  await button(page, "Dica").click();
  await expectNotice(page, "Dica: assopre a peça de e5.");
  assert.equal(await page.locator(".ring.advice").count(), 1);
  await play(page, "^e5 d4-c5");
  await expectCount(3);
});

test("in practice a move is taken back: after the reply, before it, and after the end", async () => {
  await challenge(page, "xadrez", { practice: true });
  await page.getByRole("heading", { name: "Treino de xadrez" }).waitFor();
  await play(page, "e2e4");
  await expectCount(2);
  await button(page, "Voltar").click();
  await expectPlayed(page, "");
  assert.match(await cell(page, "e2").getAttribute("aria-label"), /peão branco/);

  const release = await holdReplies(page);
  await play(page, "d2d4");
  await expectNotice(page, "O computador está pensando");
  await button(page, "Voltar").click();
  await expectPlayed(page, "");
  release();

  await play(page, "g1f3");
  await confirm("Desistir");
  await expectNotice(page, "O computador venceu!");
  await button(page, "Voltar").click();
  await expectTurn();
  await page.reload();
  await expectTurn();
  await expectPlayed(page, "");
});

test("a game that is not practice has a hint but no take-back, and two people have neither", async () => {
  const tools = () => page.locator(".answers .tool:visible").allInnerTexts();
  await challenge(page, "dama");
  assert.deepEqual(await tools(), ["Dica"]);
  await table.startGame(page, "dama");
  assert.deepEqual(await tools(), []);
});

test("the computer declines a draw at the start, and takes one when it is losing", async () => {
  await challenge(page, "xadrez");
  await confirm("Propor empate");
  await expectHeard("O computador não aceitou o empate.");
  await challenge(page, "xadrez", { fen: "7k/8/8/8/8/8/8/KQ6 w - -" });
  await confirm("Propor empate");
  await expectNotice(page, "combinaram o empate");
});

test("a reply still comes after a reload or a restart in mid-thought", async () => {
  await challenge(page, "xadrez");
  await holdReplies(page);
  await play(page, "g1f3");
  await page.reload();
  await expectCount(2);

  const release = await holdReplies(page);
  await play(page, "b1c3");
  await school.server.kill();
  release();
  await expectNotice(page, "Não consegui falar com o Tabuleiro");
  await school.server.start();
  await expectCount(4);
});
