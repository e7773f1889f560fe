// A club whose pupils have a reviewed score sheet, and its pages as scenarios.

import { addClass, enterClass, signIn } from "./class.js";
import { post } from "./school-scenarios.js";

export const CARELESS_GAME = "1. e4 e5 2. Ba6 bxa6 3. Nf3 Nc6 4. Ng5 Qxg5 0-1";

/** Waits until the idle server has reviewed the page's games. Unlike a reload, a fetch leaves the server idle. */
export async function waitForReviews(page) {
  const isWaiting = async () =>
    (await (await fetch(location.href)).text()).includes("estiver livre");
  while (await page.evaluate(isWaiting)) await page.waitForTimeout(500);
  await page.reload();
}

let club;

async function ensureClub(page) {
  await signIn(page);
  if (club) return club;
  const { address, code } = await addClass(page, "Equipe", "Ana Luz\nBia Reis\nCaio Paz\nDavi Sá");
  const [ana, bia] = await page.$$eval(".rows a", (links) => links.map((link) => link.pathname));
  const [white, black] = [ana, bia].map((path) => path.split("/").pop());
  await post(page, "/desk/sheets", { record: CARELESS_GAME, date: "2026-03-02", white, black });
  await page.goto(`${ana}/file`);
  await waitForReviews(page);
  return (club = { address, code, ana });
}

async function beAna(page) {
  const { address, code } = await ensureClub(page);
  await post(page, address, { deed: "release" });
  await enterClass(page, code, "Ana Luz");
  await page.waitForSelector("#leave");
}

export const COACH_SCENARIOS = {
  "coach-class": async (page) => page.goto(`${(await ensureClub(page)).address}/coach`),
  "coach-file": async (page) => page.goto(`${(await ensureClub(page)).ana}/file`),
  async "coach-attach"(page) {
    await ensureClub(page);
    await page.goto(`/study/board#${new URLSearchParams({ record: CARELESS_GAME })}`);
    await page.waitForSelector("#moves button");
    await page.click("[data-command=menu]");
    await page.click("#attach");
    await page.waitForSelector("[name=white]");
  },
  async "coach-learn"(page) {
    await beAna(page);
    await page.goto("/learn/xadrez#training");
  },
  async "coach-card"(page) {
    await beAna(page);
    await page.goto("/training/xadrez");
  },
  drills: (page) => page.goto("/drills/dama"),
  drill: (page) => page.goto("/drills/xadrez/pawn-escort?seed=1"),
};
