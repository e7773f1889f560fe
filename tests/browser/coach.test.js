// From a typed score sheet to the pupil's own puzzle, and endgame drills.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, setUpApp } from "./browser.js";
import { addClass, enterClass } from "./class.js";
import { waitForReviews } from "./coach.js";
import { KEYBOARD, TOUCH, button, expectNotice, nextFrame, play, tap } from "./game-page.js";
import { solve } from "./learning.js";

const app = await setUpApp();

test("a teacher enters a score sheet, and its mistake becomes the pupil's puzzle", async () => {
  const teacher = await app.newPage();
  const { code } = await addClass(teacher, "Equipe", "Ana\nBia");
  await teacher.getByRole("link", { name: "Ana" }).click();
  await teacher.getByRole("link", { name: "Ficha de jogo" }).click();
  await teacher.getByRole("link", { name: "Digitar súmula de xadrez" }).click();
  await play(teacher, "e2e4 e7e5 f1a6 b7a6");
  await teacher.click("[data-command=menu]");
  await button(teacher, "Guardar na ficha do aluno").click();
  await teacher.selectOption("[name=white]", { label: "Ana" });
  await button(teacher, "Salvar").dblclick();
  await teacher.waitForSelector("#sheets li");
  await waitForReviews(teacher);
  assert.equal(await teacher.locator("#sheets li").count(), 1);
  await teacher.getByRole("link", { name: /Deixou uma peça sem defesa/ }).click();
  await teacher.getByRole("heading", { name: "Peça sem defesa" }).waitFor();

  const ana = await app.newPage(PHONE);
  await enterClass(ana, code, "Ana");
  await ana.getByRole("link", { name: "Aprender xadrez" }).tap();
  await ana.getByRole("link", { name: "Treinar meus erros" }).tap();
  await tap(ana, "g1", "f3");
  await expectNotice(ana, /Muito bem!/);
  assert.equal(await ana.innerText("#points"), "Esta posição volta em 3 dias.");
  await ana.tap("#onward");
  await ana.getByText("Por hoje é só.").waitFor();
});

for (const [game, title, input] of [
  ["dama", "Três damas contra uma: o arremate", TOUCH],
  ["xadrez", "A corrida do peão", KEYBOARD],
]) {
  test(`a drill of ${game} is played out, keeps its moves on a reload, and then offers another`, async () => {
    const page = await app.newPage({ ...PHONE, reducedMotion: "reduce" });
    await page.goto(`/learn/${game}`);
    await page.tap("#drills");
    await page.getByRole("link", { name: title }).tap();
    await page.waitForURL(/seed/);
    const address = page.url();
    await page.reload();
    await solve(page, input, undefined, async () => {
      const count = await page.innerText("#points");
      await page.reload();
      await page.getByText(count, { exact: true }).waitFor();
      await nextFrame(page);
    });
    assert.match(await page.innerText("#points"), /Seus lances: (\d+)\. O mínimo: \1\./);
    await input.press(page, "#onward");
    await page.waitForURL((url) => url.href !== address && url.search.includes("seed"));
    await page.goto(`/learn/${game}`);
    await page.getByText(/^1 de \d+ feitos/).waitFor();
  });
}
