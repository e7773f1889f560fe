// A class in the lab: shared devices, questions, tasks, "look here" and the simul.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, PROJECTOR, setUpApp } from "./browser.js";
import { MATE_PATH, addClass, addMate, setTask, shareDevice } from "./class.js";
import { button, expectNotice, tap } from "./game-page.js";

const app = await setUpApp();
const GIVEN_NAMES = `Alice Bento Caio Davi Eloá Félix Gael Heitor Iara Joana Kauã Lia Mel Noé Olga
  Pedro Quirino Rui Sara Teo Úrsula Vera Wagner Xavier Yara Zeca Zilda Zoé Zuila Zuleica`;
const NAMES = GIVEN_NAMES.split(/\s+/).map((name) => `${name} Luz`);

const expectCover = (page, text) => page.locator("#cover", { hasText: text }).waitFor();
const expectNoCover = (page) => page.waitForSelector("#cover", { state: "detached" });
const textOf = (page, path) => page.evaluate(async (url) => (await fetch(url)).text(), path);

/** Taps the cover's board, which may lie over another. */
async function tapCover(page, ...squares) {
  for (const square of squares) await page.click(`#cover [data-square=${square}]`);
}

async function openLab(name, groups, options) {
  const teacher = await app.newPage(PROJECTOR);
  const { address, code } = await addClass(teacher, name, groups.flat().join("\n"));
  const devices = [];
  for (const group of groups) {
    devices.push(await app.newPage(options));
    await shareDevice(devices.at(-1), code, group);
  }
  return { teacher, address, code, devices };
}

/** The report, as each pupil's figures by heading. */
async function readReport(teacher, address) {
  const lines = (await textOf(teacher, `${address}/report.csv`)).trim().split("\r\n");
  const [headings, ...rows] = lines.map((line) => line.replaceAll('"', "").split(";"));
  return rows.map((row) => Object.fromEntries(row.map((cell, index) => [headings[index], cell])));
}

test("30 pupils on 15 devices play, answer and do a task, and the report has each of them right", async () => {
  const pairs = Array.from({ length: 15 }, (_, index) => NAMES.slice(2 * index, 2 * index + 2));
  const { teacher, address, devices } = await openLab("Laboratório", pairs, {
    viewport: { width: 800, height: 600 },
  });
  const expected = new Map(NAMES.map((name) => [name, { won: 0, right: 0, solved: 0 }]));

  // Each pair plays at its own device, and White mates.
  await teacher.goto(`${address}/wall?game=xadrez&fen=6k1/5ppp/8/8/8/8/8/R5K1+w+-+-+0+1`);
  await teacher.click("[value=all]");
  for (const device of devices) {
    await device.waitForURL(/games/);
    await device.waitForSelector(".piece");
    const white = await device.innerText('.player[data-side="white"] .name');
    expected.get(NAMES.find((name) => name.startsWith(white))).won = 1;
    await tap(device, "a1", "a8");
    await expectNotice(device, "venceu");
  }

  // Every third pupil gives a wrong answer.
  await addMate(teacher, "Dê mate.");
  await button(teacher, "Perguntar à turma").click();
  for (const [index, name] of NAMES.entries()) {
    const device = devices[Math.floor(index / 2)];
    await expectCover(device, name.split(" ")[0]);
    if (index % 2) await device.click("#cover .primary");
    await tapCover(device, "a1", index % 3 ? "a8" : "a2");
    expected.get(name).right = index % 3 ? 1 : 0;
  }
  await teacher.locator("#answered", { hasText: "30 de 30" }).waitFor();
  await button(teacher, "Revelar").click();
  await teacher.waitForSelector("#tally");
  assert.deepEqual(await teacher.locator("#tally li").allTextContents(), ["Ta8# 20", "Ta210"]);
  assert.deepEqual(await teacher.locator(".count").allTextContents(), ["10", "20"]);
  await button(teacher, "Continuar a aula").click();
  await teacher.waitForSelector("#to-class");

  // In a test each pupil has a try of their own, and every fourth misses.
  await setTask(teacher, address, ["Dê mate."], { isTest: true });
  const gridPath = new URL(teacher.url()).pathname;
  for (const [index, name] of NAMES.entries()) {
    const device = devices[Math.floor(index / 2)];
    await device.locator("#turn", { hasText: name.split(" ")[0] }).waitFor();
    await device.waitForSelector(".piece");
    await tap(device, "a1", index % 4 ? "a8" : "a2");
    await device.click("#onward");
    expected.get(name).solved = index % 4 ? 1 : 0;
  }

  const columns = [
    "Aluno",
    "Partidas",
    "Vitórias",
    "Derrotas",
    "Perguntas",
    "Respostas certas",
    "Exercícios passados",
    "Exercícios certos",
  ];
  assert.deepEqual(
    (await readReport(teacher, address)).map((row) =>
      columns.map((column) => row[column]).join(" "),
    ),
    [...expected].map(
      ([name, { won, right, solved }]) => `${name} 1 ${won} ${1 - won} 1 ${right} 1 ${solved}`,
    ),
  );

  // Quirino has a game, an answer and a wrong move, and shares a device with Rui.
  await teacher.goto(address);
  await teacher.getByRole("link", { name: "Quirino Luz" }).click();
  await teacher.click("#pupil-settings summary");
  await teacher.click("[value=erase]");
  await teacher.waitForSelector("#pupils");
  const ruiPath = await teacher.getByRole("link", { name: "Rui Luz" }).getAttribute("href");
  const rui = devices[8];
  const { game } = JSON.parse(await textOf(rui, "/class/board"));
  const classPaths = [
    "",
    "/wall?boards=true",
    "/wall?pupils=true",
    "/report",
    "/report.csv",
    "/export",
    "/tasks",
  ];
  for (const [page, paths] of [
    [
      teacher,
      [...classPaths.map((path) => address + path), gridPath, ruiPath, `${ruiPath}/export`],
    ],
    [
      rui,
      [
        "/",
        "/class",
        "/games",
        "/join",
        `/games/${game}`,
        `/games/${game}/record`,
        `/api/games/${game}`,
      ],
    ],
  ]) {
    for (const path of paths) assert.doesNotMatch(await textOf(page, path), /Quirino/i, path);
  }
  const files = readdirSync(app.server.folder, { withFileTypes: true }).filter((file) =>
    file.isFile(),
  );
  const stored = files
    .map(({ name }) => readFileSync(join(app.server.folder, name), "latin1"))
    .join();
  assert.deepEqual([/Quirino/i.test(stored), /Wagner/.test(stored)], [false, true]);
});

test("a question and a task outlast reloads and a killed server, on a device that has no socket", async () => {
  const { teacher, address, devices } = await openLab("Sem soquete", [["Ana", "Bia"]], PHONE);
  const [device] = devices;
  await device.addInitScript(() => Object.defineProperty(window, "WebSocket", { value: null }));
  await device.reload();
  const restart = async () => {
    await app.server.kill();
    await app.server.start();
    await Promise.all([device.reload(), teacher.reload()]);
  };
  await teacher.goto(`${address}/lesson/slides`);
  await button(teacher, "Perguntar à turma").click();
  await expectCover(device, "Ana,");
  await button(teacher, "Liberar os aparelhos").click();
  await teacher.waitForURL(/slides/);

  await teacher.goto(`${MATE_PATH}&title=Qual`);
  await button(teacher, "Perguntar à turma").click();
  await expectCover(device, "Qual");
  await tapCover(device, "a1", "b2");
  await device.waitForSelector("#cover .is-refusal");
  await tapCover(device, "a1", "a8");
  await expectCover(device, "Bia,");
  await restart();
  await expectCover(device, "Bia,");
  await teacher.locator("#answered", { hasText: "1 de 2" }).waitFor();
  await button(teacher, "Liberar os aparelhos").click();
  await expectNoCover(device);

  await addMate(teacher, "Mate sem soquete");
  await setTask(teacher, address, ["Mate sem soquete"]);
  await device.waitForURL(/tasks/);
  await device.waitForSelector(".piece");
  await tap(device, "a1", "a2");
  await expectNotice(device, "de novo");
  await restart();
  await device.waitForSelector(".piece");
  await tap(device, "a1", "a8");
  await device.waitForSelector("#onward");
  await teacher.click("#grid .is-solved a");
  await teacher.locator(".is-projecting #caption", { hasText: "Alguém respondeu Ta2" }).waitFor();
});

test("devices follow the teacher's board over their own page, which is as they left it", async () => {
  const { teacher, address, devices } = await openLab("Olhem", [["Ana"]]);
  const [device] = devices;
  await device.goto("/new/xadrez?opponent=person");
  await device.click("button.start");
  await device.waitForSelector(".piece");
  await tap(device, "e2", "e4");
  await teacher.goto(`${address}/lesson/slides`);
  await button(teacher, "Olhem aqui").click();
  await expectCover(device, await teacher.innerText("#title"));
  await teacher.goto(MATE_PATH);
  await teacher.waitForSelector("[data-command=look][aria-pressed=true]");
  await tap(teacher, "a1", "a5");
  await device.waitForSelector('#cover [data-square=a5][aria-label*="torre"]');
  await button(teacher, "Olhem aqui").click();
  await expectNoCover(device);
  await tap(device, "e7", "e5");
  await device.locator("#moves button", { hasText: "e5" }).waitFor();

  await device.goto("/learn/dama");
  await teacher.goto(`${address}/wall`);
  await button(teacher, "Pausar todos").click();
  await expectCover(device, "Pausa");
  assert.equal(await device.getByRole("link").count(), 0);
});

test("the study board comes back from a question with its moves", async () => {
  const { teacher } = await openLab("Estudo", [["Ana"]]);
  await teacher.goto("/board/xadrez");
  await teacher.waitForSelector(".piece");
  await tap(teacher, "e2", "e4");
  await teacher.waitForURL(/e4/);
  await button(teacher, "Perguntar à turma").click();
  await teacher.getByRole("heading", { name: "Jogam as pretas" }).waitFor();
  await button(teacher, "Liberar os aparelhos").click();
  await teacher.locator("#moves", { hasText: "e4" }).waitFor();
});

test("a question is not sent before the board's script has loaded", async () => {
  const teacher = await app.newPage(PROJECTOR);
  await addClass(teacher, "Devagar", "Ana");
  await teacher.route("**/deck/sharing.js*", (route) => setTimeout(() => route.continue(), 1000));
  await teacher.goto(MATE_PATH, { waitUntil: "commit" });
  await button(teacher, "Perguntar à turma").click();
  await teacher.waitForSelector("#answered, #problem");
  assert.equal(await teacher.locator("#problem").count(), 0);
});

test("with no devices, the class votes by hands against the computer", async () => {
  const teacher = await app.newPage(PROJECTOR);
  const { address } = await addClass(teacher, "Mãos", "Ana");
  await teacher.goto(`${address}/vote?game=xadrez&fen=6k1/5ppp/8/8/8/8/8/R5K1+w+-+-+0+1`);
  await button(teacher, "Começar").click();
  for (const [move, count] of [
    ["Ta2", "3"],
    ["Ta8#", "12"],
  ]) {
    await teacher.click("#hands summary");
    await teacher.selectOption("[name=answer]", { label: move });
    await button(teacher, count).click();
    await teacher.waitForSelector("#hands:not([open])");
  }
  await teacher.locator("#answered", { hasText: "15 respostas" }).waitFor();
  await teacher.keyboard.press("PageDown");
  await button(teacher, "Jogar Ta8#").click();
  await teacher.getByRole("heading", { name: "A turma venceu!" }).waitFor();
});

test("in a simul the teacher goes from each board to the one that has waited longest", async () => {
  const { teacher, address, devices } = await openLab("Simultânea", [["Ana"], ["Bia", "Caio"]]);
  await teacher.goto(`${address}/simul/new?game=xadrez`);
  await teacher.selectOption("[name=side]", "black");
  await button(teacher, "Começar").click();
  for (const device of [devices[1], devices[0]]) {
    await device.waitForURL(/games/);
    await device.waitForSelector(".piece");
    await tap(device, "e2", "e4");
    await device.waitForSelector("#moves button");
  }
  await teacher.locator("#waiting", { hasText: "2" }).waitFor();
  await app.server.kill();
  await app.server.start();
  await teacher.reload();
  for (const [name, file] of [
    ["Bia + Caio", "c"],
    ["Ana", "d"],
  ]) {
    await teacher.locator("#current:not([data-settling])", { hasText: name }).waitFor();
    await tap(teacher, `${file}7`, `${file}5`);
  }
  await devices[1].locator("#moves button", { hasText: "c5" }).waitFor();
  await devices[0].locator("#moves button", { hasText: "d5" }).waitFor();
});
