// `npm run manual-pictures`: the pictures of the teachers' manual, with a made-up class.

import { PROJECTOR, launchApp } from "./browser.js";
import { CHAMPIONSHIP_SCENARIOS } from "./championship-scenarios.js";
import { addClass } from "./class.js";
import { waitForReviews } from "./coach.js";
import { button, dragTo, tap } from "./game-page.js";
import { LAB_SCENARIOS } from "./lab-scenarios.js";
import { SCHOOL_SCENARIOS } from "./school-scenarios.js";

const NAMES =
  "Alice,Ana,Arthur,Bento,Bia,Caio,Cecília,Davi,Eloá,Enzo,Félix,Gael,Heitor,Helena,Ísis,João,Júlia,Kauã,Lara,Luan,Manu,Miguel,Nina,Otávio,Ravi";

const app = await launchApp();
try {
  const page = await app.newPage({ ...PROJECTOR, deviceScaleFactor: 0.75 });
  const save = async (name) => {
    await page.mouse.move(0, 0);
    await page.screenshot({ path: `crates/web/assets/features/manual/${name}.png` });
  };
  const { address } = await addClass(page, "2º ano A", NAMES.replaceAll(",", "\n"));
  await page.goto(`${address}/lesson`);
  await button(page, "Xadrez").click();
  await page.waitForSelector("[value=xadrez][aria-pressed=true]");
  await page.click("#all-plans summary");
  await button(page, "3. A torre").click();
  await page.getByRole("heading", { name: "A torre" }).waitFor();
  await page.reload();
  await page.evaluate(() => scrollTo(0, 0));
  await save("lesson");

  await page.goto("/course/xadrez/torre/slides#3");
  await save("slide");

  await page.goto(`${address}/roll-call`);
  await save("roll-call");
  await page.click("[value=seat]");
  await page.click(".tables .black");
  await page.waitForSelector(".black[aria-pressed=true]");
  await save("tables");

  await page.goto("/demo/xadrez?fen=8/3p4/8/8/3R2p1/8/8/8");
  await page.fill("#title-field", "Dois alvos");
  await page.check("[name=tool][value=green]");
  await dragTo(page, "d4", "d7");
  await dragTo(page, "d4", "g4");
  await tap(page, "d4");
  await page.waitForSelector("[data-square=d4].green");
  await save("board");

  await LAB_SCENARIOS["lab-question-revealed"](page);
  await save("question");

  await CHAMPIONSHIP_SCENARIOS["championship-projector"](page);
  await save("hall");

  await SCHOOL_SCENARIOS["school-family"](page);
  await save("family");
  await SCHOOL_SCENARIOS["school-player-file"](page);
  await waitForReviews(page);
  await page
    .locator("h2")
    .first()
    .evaluate((heading) => heading.scrollIntoView());
  await save("player-file");
  await SCHOOL_SCENARIOS["school-data"](page);
  await page.locator("#kept").evaluate((form) => form.previousElementSibling.remove());
  await save("data");
} finally {
  await app.close();
}
