// A school's championship of 120 pupils, and a town's games between teams, from the desk to the prizes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PROJECTOR, setUpApp } from "./browser.js";
import { SCHOOLS, finishRound, guestList } from "./championship-scenarios.js";
import { signIn } from "./class.js";
import { button } from "./game-page.js";
import { post } from "./school-scenarios.js";

const app = await setUpApp();
const GIVEN_NAMES =
  "Ana Beto Cleo Davi Eva Fábio Gabi Hugo Iara João Kika Luan Mel Nuno Olga".split(" ");
const SURNAMES = "Alves Braga Cruz Dias Mota Neri Paz Reis".split(" ");
const CLASSES = ["2º A", "2º B", "4º A", "4º B", "6º A", "6º B", "8º A", "8º B"];
const YEAR = new Date().getFullYear();
const PUPILS = CLASSES.flatMap((group, index) =>
  GIVEN_NAMES.map((given, number) => ({
    name: `${given} ${SURNAMES[index]}`,
    group,
    born: YEAR - 6 - Number(group[0]),
    sex: "FM"[(number + index) % 2],
  })),
);
const categoryOf = (name) =>
  PUPILS.filter((pupil) => pupil.name === name).map(({ born, sex }) => born + sex)[0];

/** Counts the taps and the typed fields of a teacher. */
function counted(page) {
  const actions = { count: 0 };
  for (const verb of ["click", "fill", "selectOption"]) {
    actions[verb] = (...args) => (actions.count++, page[verb](...args));
  }
  return actions;
}

async function playRemainingRounds(page, path, from, to) {
  for (let round = from; round <= to; round++) {
    await finishRound(page, path);
    await page.goto(path);
    await button(page, `Começar a rodada ${round}`).click();
    await page.getByText(`Rodada ${round} de ${to}`).waitFor();
  }
  await finishRound(page, path);
  await page.goto(path);
}

test("120 pupils play in eight categories on 16 sets", async () => {
  const page = await app.newPage(PROJECTOR);
  await signIn(page);
  for (const name of CLASSES) {
    const names = PUPILS.filter(({ group }) => group === name).map((pupil) => pupil.name);
    await post(page, `${await post(page, "/desk/classes", { name })}/pupils`, {
      names: names.join("\n"),
    });
  }
  await page.goto("/desk");
  const teacher = counted(page);
  await teacher.click("text=Campeonatos");
  await teacher.fill("#new [name=name]", "Copa da Escola");
  await teacher.click("[data-tick=all]");
  await teacher.click("#details-true");
  await teacher.click("text=Criar o campeonato");
  const lines = PUPILS.map(({ name, group, born, sex }) =>
    [name, group, `10/05/${born}`, sex].join("\t"),
  );
  await teacher.fill(
    "[name=text]",
    ["Aluno\tTurma\tData de nascimento\tSexo", ...lines].join("\n"),
  );
  await teacher.click("#add-list .primary");
  await page.waitForSelector("#guide-plan");
  const categories = [8, 10, 12, 14].flatMap((age) => [
    `Sub-${age} feminino`,
    `Sub-${age} masculino`,
  ]);
  assert.deepEqual(await page.locator("#guide-plan td:first-child").allInnerTexts(), categories);
  await teacher.fill("[name=sets]", "16");
  await teacher.click("text=Começar a rodada 1");
  await page.waitForSelector("#round");
  assert.ok(teacher.count <= 15, `${teacher.count} actions`);

  const path = new URL(page.url()).pathname;
  const games = await page.$$eval(".round li", (items) =>
    items.map((item) =>
      [".number", ".white", ".black"].map((part) => item.querySelector(part).innerText),
    ),
  );
  assert.equal(games.length, 56);
  assert.ok(
    games.every(([table, white, black]) => table <= 16 && categoryOf(white) === categoryOf(black)),
  );
  assert.equal(await page.locator(".sitting").count(), 4);

  await button(page, "Ligar o relógio do telão").click();
  await page.waitForSelector("[value=stop]");
  await page.goto(`${path}/projector`);
  const listed = await page.locator(".seats bdi").allTextContents();
  assert.equal(listed.length, 120);
  assert.deepEqual(
    listed,
    [...listed].sort((one, other) => one.localeCompare(other, "pt-BR")),
  );
  assert.match(await page.innerText("header .countdown"), /^(19:\d\d|20:00)$/);
  const heading = await page.innerText("[data-shown] h2");
  await page.keyboard.press("PageDown");
  assert.notEqual(await page.innerText("[data-shown] h2"), heading);
  const layout = await page.$eval("[data-shown] table", (table) => ({
    size: parseFloat(getComputedStyle(table.querySelector("td")).fontSize),
    bottom: table.getBoundingClientRect().bottom,
  }));
  assert.ok(layout.size >= 32 && layout.bottom <= 768, JSON.stringify(layout));

  await page.goto(`${path}/hall`);
  await page.click("[value=open-volunteer]");
  const link = await page.getAttribute("#volunteer .address", "href");
  const phones = [await app.newPage(PHONE), await app.newPage(PHONE)];
  for (const phone of phones) await phone.goto(link);
  await phones[0].tap("[name=verdict][value='0'] >> nth=0");
  await phones[0].waitForSelector("[aria-pressed=true]");
  await phones[1].tap("[name=verdict][value='2'] >> nth=0");
  await phones[1].getByText("Esta mesa já tem outro resultado: 2–0").waitFor();
  await page.goto(path);
  await page.click(".dispute button[value='2']");
  await phones[0].waitForSelector("[value='2'][aria-pressed=true]");
  await Promise.all(phones.map((phone) => phone.close()));

  await playRemainingRounds(page, path, 2, 5);
  await page.click("text=Lista de premiados");
  await page.waitForSelector(".prizes");
  assert.deepEqual(await page.locator(".prizes h2").allInnerTexts(), [
    ...categories,
    "Turmas e escolas",
  ]);
  await page.goto(`${path}/paper/certificates`);
  assert.equal(await page.locator(".certificate").count(), 120);
  assert.match(
    await page.innerText(".certificate"),
    /1º lugar[^]*Categoria Sub-8 feminino · 2º [AB]/,
  );
});

test("four schools play in teams of four, and the guests are erased", async () => {
  const page = await app.newPage();
  await signIn(page);
  await page.click("text=Campeonatos");
  await page.fill("#new [name=name]", "Jogos da Cidade");
  await page.selectOption("[name=boards]", "4");
  await page.click("text=Criar o campeonato");
  await page.fill("[name=text]", guestList(24).replace(/;[^;\n]*;[^;\n]*$/gm, ""));
  await page.click("#add-list .primary");
  await page.waitForSelector(".team");
  const path = new URL(page.url()).pathname;
  assert.deepEqual((await page.locator(".team h3").allInnerTexts()).sort(), [...SCHOOLS].sort());

  const team = page.locator("#team-0");
  await team.getByText("Escalar para a próxima rodada").click();
  await team.locator("[name=player]").first().selectOption({ index: 5 });
  await team.getByRole("button", { name: "Salvar" }).click();
  await page.getByText(`A escalação de ${SCHOOLS[0]} não segue a ordem`).waitFor();
  assert.ok(await button(page, "Começar a rodada 1").isDisabled());
  await button(page, "Pôr em ordem").click();
  await button(page, "Começar a rodada 1").click();
  await page.waitForSelector("#round");
  const players = await page.locator(".round span > bdi").allInnerTexts();
  assert.ok(
    players.length === 16 &&
      players.includes("João Braga") &&
      !players.includes("Alice Albuquerque"),
  );

  await playRemainingRounds(page, path, 2, 3);
  await page.click("text=Lista de premiados");
  await page.waitForSelector(".prizes");
  const winners = await page.locator(".prizes tbody tr").first().locator("td").allInnerTexts();
  assert.ok(
    winners[0] === "1" && winners[1].split(", ").length === 6 && SCHOOLS.includes(winners[2]),
  );
  await page.goto(path);
  await page.click("#ending summary");
  await button(page, "Apagar os convidados para sempre").click();
  await page.getByText("(nome apagado)").first().waitFor();
  await page.goto(`${path}/standings`);
  assert.equal(await page.innerText(".standings td.text"), winners[2]);
});
