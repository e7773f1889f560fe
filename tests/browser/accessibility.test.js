// Every page, on a phone, a laptop and a projector, light and dark: no serious axe violation and no
// overflow. Also the size of the game page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { IS_LONG, LAPTOP, PHONE, PROJECTOR, setUpApp } from "./browser.js";
import { SCENARIOS, waitForAnimations } from "./scenarios.js";
import { startComputerGame } from "./game-page.js";

const AXE_SOURCE = readFileSync(
  createRequire(import.meta.url).resolve("axe-core/axe.min.js"),
  "utf8",
);

const app = await setUpApp();
const pages = {
  phone: await app.newPage(PHONE),
  laptop: await app.newPage(LAPTOP),
  projector: await app.newPage(PROJECTOR),
};

/** Unless the run is long, each device gets every so many scenarios. */
const SAMPLING = { phone: 1, laptop: 5, projector: 10 };

/** Runs in the page. A rule's impact is fixed, so the rules of lesser impact need not run at all. */
async function runAxe() {
  const lesser = window.axe._audit.rules.filter(({ impact }) =>
    ["minor", "moderate"].includes(impact),
  );
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  return (await window.axe.run({ rules, resultTypes: ["violations"] })).violations;
}

async function seriousViolations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE_SOURCE);
  const violations = await page.evaluate(runAxe);
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  return serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** Lists what overflows. No page may scroll sideways, and a board's page and its notice not at all. */
function overflowing(page) {
  return page.evaluate(() => {
    const [root, words] = [document.documentElement, document.querySelector("#notice .words")];
    const overflows = {
      sideways: root.scrollWidth > root.clientWidth,
      page: words && root.scrollHeight > root.clientHeight,
      words: words && words.scrollHeight > words.clientHeight + 1,
      cut: [
        ...document.querySelectorAll(".player, .name, .bar h1 > *, #notice, .answers .button"),
      ].some(
        (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2,
      ),
    };
    return Object.keys(overflows).filter((name) => overflows[name]);
  });
}

/** A control with one of these names hides the property of its form that the scripts read. */
const SHADOWING_CONTROLS = ["action", "dataset", "elements", "method", "reset", "submit"]
  .map((name) => `form [name=${name}], form #${name}`)
  .join();

for (const [device, page] of Object.entries(pages)) {
  for (const [index, [name, setUp]] of Object.entries(SCENARIOS).entries()) {
    if (!IS_LONG && index % SAMPLING[device] !== 0) continue;
    const isChecked = (_, scheme) =>
      IS_LONG ? device !== "projector" : device === "phone" && index % 2 === scheme;
    test(`${name} on a ${device}`, async () => {
      await setUp(page);
      await waitForAnimations(page);
      assert.deepEqual(await overflowing(page), []);
      assert.equal(await page.locator(SHADOWING_CONTROLS).count(), 0);
      for (const colorScheme of ["light", "dark"].filter(isChecked)) {
        await page.emulateMedia({ colorScheme });
        assert.deepEqual(await seriousViolations(page), [], colorScheme);
      }
    });
  }
}

test("the game page is under 120 KB as sent, and all of it comes from the server", async (t) => {
  const first = await app.newPage();
  await startComputerGame(first, "xadrez");
  const page = await app.newPage();
  await page.goto(first.url(), { waitUntil: "networkidle" });
  const entries = await page.evaluate(() =>
    performance.getEntries().map((entry) => entry.toJSON()),
  );
  const fetched = entries.filter((entry) => "transferSize" in entry);
  const bytes = fetched.reduce((sum, entry) => sum + entry.transferSize, 0);
  t.diagnostic(`${bytes} bytes in ${fetched.length} requests`);
  assert.ok(bytes > 10_000 && bytes < 120_000, `${bytes} bytes`);
  assert.ok(fetched.every(({ name }) => new URL(name).host === new URL(page.url()).host));
});
