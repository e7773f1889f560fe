// The pages of the school year, with the sample class and a term that ends today.

import { PASSWORD, signIn } from "./class.js";

export const TERM = "a".repeat(20);
const DAY_MS = 86_400_000;

/** The date so many days from today, as a form sends it. */
export const dayFromToday = (days) => new Date(Date.now() + days * DAY_MS).toLocaleDateString("sv");

/** Posts a form as the page's teacher, and returns the path that it leads to. */
export const post = (page, path, fields) =>
  page.evaluate(
    async ([address, entries]) => {
      const response = await fetch(address, { method: "POST", body: new URLSearchParams(entries) });
      if (!response.ok) throw new Error(`${address}: ${response.status}`);
      return new URL(response.url).pathname;
    },
    [path, fields],
  );

let sample;

/** Returns the paths of the class's term, and of its first pupil's assessment and own page. */
async function ensureSample(page) {
  await signIn(page);
  if (sample) return sample;
  const address = (await post(page, "/desk/sample", {})).replace("/lesson", "");
  const days = { first: dayFromToday(-60), last: dayFromToday(0) };
  await post(page, "/desk/terms", { deed: "save", term: TERM, name: "4º bimestre", ...days });
  const term = `${address}/terms/${TERM}`;
  await page.goto(term);
  const [assessment, other] = await page
    .locator(".sheet a")
    .evaluateAll((links) => links.map(({ pathname }) => pathname));
  const comment =
    "Alice pensa antes de jogar e ajuda os colegas a arrumar as peças. Vamos treinar os finais.";
  await post(page, assessment, { mark: "9,0", comment, skill: "dama-respect" });
  const pupil = assessment.replace(`/terms/${TERM}`, "");
  return (sample = { term, assessment, pupil, otherId: other.split("/").pop() });
}

export async function unlockData(page) {
  await page.goto("/desk/data");
  if (await page.isVisible("[name=confirm]")) {
    await page.fill("[name=confirm]", PASSWORD);
    await page.press("[name=confirm]", "Enter");
  }
  await page.waitForSelector("#contents");
}

const visit = (pathOf) => async (page) => page.goto(pathOf(await ensureSample(page)));

export const SCHOOL_SCENARIOS = {
  "school-terms": visit(() => "/desk/terms"),
  "school-term": visit(({ term }) => term),
  "school-assessment": visit(({ assessment }) => assessment),
  "school-family": visit(({ term, pupil }) => `${term}/print?pupil=${pupil.split("/").pop()}`),
  "school-ratings": visit(({ pupil }) => pupil.replace(/pupils.*/, "coach")),
  "school-player-file": visit(({ pupil }) => `${pupil}/file`),
  "school-merge": visit(({ pupil, otherId }) => `${pupil}/merge?other=${otherId}`),
  async "school-list"(page) {
    await ensureSample(page);
    await post(page, "/desk/list/apply", {
      list: "3º A\tAna Luz\n3º A\tBia Reis\n3º B\tCaio Paz\n3º B\tDavi Sá",
    });
    await page.goto("/desk/list");
    await page.fill(
      "[name=text]",
      "Nome;Turma\nAna Luz;3º A\nEva Mar;3º A\nBia Reis;3º B\nCaio Paz;3º B",
    );
    await page.click("form .primary");
    await page.waitForSelector("#changes");
  },
  "school-overview": visit(() => `/desk/terms/${TERM}`),
  "school-year": visit(() => "/desk/year"),
  async "school-data"(page) {
    await ensureSample(page);
    await unlockData(page);
  },
  "school-manual": (page) => page.goto("/manual"),
};
