// Whole games, from the first screen to the result, by clicks and by the keyboard alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_LONG, PHONE, schoolForTests } from "./browser.js";
import { GAMES } from "./games.js";
import { BY_CLICKS, BY_KEYS, BY_TAPS, expectNotice, gameId, play } from "./table.js";

const school = await schoolForTests();

const PLAYERS = [
  { by: "clicks", hands: BY_CLICKS },
  { by: "taps on a phone", hands: BY_TAPS, device: PHONE },
  { by: "the keyboard alone", hands: BY_KEYS },
];

for (const [game, { features, moves, outcome, ending }] of Object.entries(GAMES)) {
  for (const { by, hands, device } of PLAYERS.slice(IS_LONG ? 0 : 1)) {
    test(`${game} with ${features}, by ${by}`, async () => {
      const page = await school.newPage(device);
      await page.goto("/");
      await hands.press(page, `.box[href="/new/${game}"]`);
      await hands.press(page, "button.start");
      await page.waitForSelector(".piece");

      await play(page, moves, hands);
      await expectNotice(page, `Jogador 1 venceu!${ending}`);
      const saved = await school.server.api(`/games/${gameId(page)}`);
      assert.deepEqual([saved.moves.join(" "), saved.outcome], [moves, outcome]);

      await hands.press(page, "#rematch button");
      await expectNotice(page, "Jogador 2, é a sua vez.");
      assert.equal(await page.innerText(".player[data-side=black] .score b"), "1");
    });
  }
}
