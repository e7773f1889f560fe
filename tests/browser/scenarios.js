// Every page, and every state of the game page. Each scenario is a function that brings a page to it.

import { CLASS_SCENARIOS } from "./class-scenarios.js";
import { COACH_SCENARIOS } from "./coach.js";
import { LAB_SCENARIOS } from "./lab-scenarios.js";
import { lessonOf, solve } from "./learning.js";
import { CHAMPIONSHIP_SCENARIOS } from "./championship-scenarios.js";
import { SCHOOL_SCENARIOS } from "./school-scenarios.js";
import { ANNOTATED, paste } from "./study.js";
import {
  button,
  enterCode,
  expectNotice,
  gameId,
  holdReplies,
  nextFrame,
  openTable,
  play,
  startComputerGame,
  startGame,
  tap,
} from "./game-page.js";

const LONG_NAMES = ["Maria Eduarda dos Santos Nascimento de Albuquerque", "João Pedro"];

const BLUNDERS = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Qh4 4. Nc3 Qxf2+ 5. Kxf2 *";

export const SCENARIOS = {
  home: (page) => page.goto("/"),
  "new-game": (page) => page.goto("/new/xadrez?opponent=person"),
  async "new-game-rules"(page) {
    await page.goto("/new/dama");
    await page.click("#own-rules summary");
  },
  "first-games": (page) => page.goto("/first/xadrez"),
  "first-game": (page) => page.goto("/first/gato-e-rato"),
  async "cat-and-mouse"(page) {
    await startGame(page, "gato-e-rato");
    await tap(page, "e1");
  },
  "house-rulebook": (page) => page.goto("/rules/dama?rules=escolar,backward=yes,king=short"),
  "first-rulebook": (page) => page.goto("/rules/torre-contra-peoes"),
  "rule-sheet-first-game": (page) => page.goto("/rules/gato-e-rato/sheet"),
  "rule-sheet-dama": (page) => page.goto("/rules/dama/sheet"),
  "rule-sheet-xadrez": (page) => page.goto("/rules/xadrez/sheet"),
  "new-game-computer": (page) => page.goto("/new/xadrez?opponent=computer"),
  async "new-game-guest"(page) {
    await page.goto("/new/dama?opponent=guest");
    await page.selectOption("[name=clock]", "custom");
  },
  async connect(page) {
    await page.goto("/connect");
    await page.click("summary");
  },
  invitation: (page) => openTable(page, "dama"),
  async seat(page) {
    const code = await openTable(page, "xadrez", { minutes: "10" });
    await page.context().clearCookies();
    await enterCode(page, code);
  },
  "wrong-code": (page) => enterCode(page, "123 456 789"),
  async "apart-absent"(page) {
    await openTable(page, "xadrez", { minutes: "90" });
    // The guest sits down, and never opens the page.
    const headers = { cookie: `tabuleiro-device=${"b".repeat(48)}` };
    const address = `http://127.0.0.1:${new URL(page.url()).port}/games/${gameId(page)}/seat`;
    await fetch(address, {
      method: "POST",
      headers,
      body: new URLSearchParams({ name: LONG_NAMES[0] }),
    });
    await page.waitForSelector("#invitation", { state: "hidden" });
    await play(page, "e2e4");
  },
  async "apart-menu"(page) {
    await SCENARIOS["apart-absent"](page);
    await page.click("[data-command=menu]");
  },
  async clocks(page) {
    await startGame(page, "xadrez", { minutes: "5" });
    await play(page, "e2e4 d7d5 e4d5 d8d5");
  },
  async huff(page) {
    await startGame(page, "dama");
    await play(page, "c3-d4 b6-a5 d2-c3 f6-e5 g3-h4");
  },
  async chain(page) {
    await startGame(page, "dama", {
      fen: "W:Wc1,a3,Kg1,h2:Bd2,f4,f6,b8,Ka7,h6",
      names: LONG_NAMES,
    });
    await tap(page, "c1", "e3", "g5");
  },
  async hints(page) {
    await startGame(page, "xadrez");
    await play(page, "e2e4 d7d5 e4d5 d8d5 b1c3");
    await tap(page, "d5");
    await expectNotice(page, "Peça tocada");
  },
  async refusal(page) {
    await startGame(page, "xadrez", { rules: "oficial" });
    await play(page, "e2e4 e7e5 g1f3 b8c6 f1b5 d7d6 d2d4 e5d4 f3d4");
    await tap(page, "c6", "d4");
    await expectNotice(page, "bispo de b5");
  },
  async promotion(page) {
    await startGame(page, "xadrez", { fen: "8/2P5/6k1/8/8/8/5p2/2K5 w - - 0 40" });
    await tap(page, "c7", "c8");
    await page.waitForSelector("#promotion[open]");
  },
  async ending(page) {
    await startGame(page, "xadrez");
    await play(page, "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7");
  },
  async stalemate(page) {
    await startGame(page, "xadrez", { fen: "7k/8/5K2/8/8/8/8/6Q1 w - -" });
    await play(page, "g1g6");
  },
  async "long-draw"(page) {
    await startGame(page, "xadrez", { fen: "7k/8/8/8/8/8/8/KR6 w - - 150 99" });
  },
  async menu(page) {
    await startGame(page, "dama");
    await page.click("[data-command=menu]");
  },
  async "computer-thinking"(page) {
    await startComputerGame(page, "xadrez", { level: 10 });
    await holdReplies(page);
    await play(page, "e2e4");
  },
  async "computer-to-huff"(page) {
    await startComputerGame(page, "dama", {
      practice: true,
      fen: "W:Wa1,c1,c3,e3,g3:Bd4,b8,d8,h8",
    });
    await holdReplies(page);
    await play(page, "g3-h4");
  },
  async "computer-huffed"(page) {
    await startComputerGame(page, "dama", { practice: true, fen: "W:Wa1,c3,g3:Bd4,b8,d8,h8" });
    await play(page, "g3-h4");
    await expectNotice(page, "Ana, é a sua vez");
  },
  async "computer-missed"(page) {
    const fen = "W:Wa1,c1,d4:Bc5,e5,b8,h8:Sc5,e5";
    await startComputerGame(page, "dama", { practice: true, fen });
  },
  async "computer-hint"(page) {
    const fen = "B:Wb2,b4,d4,f4,f2,h2:Ba5,b8,f6,h8";
    await startComputerGame(page, "dama", {
      practice: true,
      white: "second",
      rules: "oficial",
      fen,
    });
    await button(page, "Dica").click();
    await expectNotice(page, "Dica:");
  },
  async "computer-claim"(page) {
    const fen = "7k/8/8/8/8/8/8/KR6 w - - 100 90";
    await startComputerGame(page, "xadrez", { practice: true, rules: "oficial", fen });
  },
  async "computer-wins"(page) {
    const fen = "r5k1/8/8/8/8/8/1P3PPP/6K1 w - -";
    await startComputerGame(page, "xadrez", { level: 9, practice: true, fen });
    await play(page, "b2b3");
    await expectNotice(page, "venceu");
  },
  async "computer-refusal"(page) {
    await startComputerGame(page, "xadrez", {
      level: 10,
      practice: true,
      fen: "4k3/8/8/8/8/8/8/4K1NR w K -",
    });
    await tap(page, "e1", "h1");
    await expectNotice(page, "Para o roque");
  },
  async "long-names-win"(page) {
    await startGame(page, "xadrez", { names: LONG_NAMES, minutes: "90" });
    await play(page, "e2e4 d7d5 e4d5 g7g5 f1b5 c7c6 d5c6 f7f6 c6b7 b8c6 b5c6 c8d7 d1h5");
  },
  async "offer-and-huff"(page) {
    await startGame(page, "dama", { names: LONG_NAMES, fen: "B:Wc3,e3,h4:Bd4,h8:Sc3,e3" });
    await page.click("[data-command=menu]");
    await page.click("#menu [data-command=offer-draw]");
    await page.click("#who-offers [value=white]");
    await expectNotice(page, "propõe empate");
  },
  async "rule-beside-clock"(page) {
    await startGame(page, "dama", { minutes: "5" });
    await tap(page, "c3", "c4");
    await page.click("#clause");
    await page.waitForSelector("#rule .clause");
  },
  async "who-resigns"(page) {
    await SCENARIOS.menu(page);
    await page.click("#menu [data-command=resign]");
  },
  async "computer-resign"(page) {
    await startComputerGame(page, "dama");
    await page.click("[data-command=menu]");
    await page.click("#menu [data-command=resign]");
  },
  async import(page) {
    await paste(
      page,
      `${ANNOTATED}\n\nAna x Bia\n1. c3-d4 f6-e5 2. a3-b4 b6-a5\n\n1. f3 e5 2. g4 Dh4 1-0`,
    );
    await page.waitForSelector("#games li");
  },
  async study(page) {
    await paste(page, ANNOTATED);
    await page.locator("#moves button", { hasText: "Bc4" }).click();
  },
  async "study-analysis"(page) {
    await SCENARIOS.study(page);
    await button(page, "Analisar").click();
    await page.waitForSelector("#lines button");
  },
  async "study-analysis-dama"(page) {
    await page.goto("/board/dama?rules=oficial&fen=B:Wa1,c3,e3,g3,h2,d2:Bb6,d6,f6,h6,e7,b8,d8");
    await page.waitForSelector(".piece");
    await button(page, "Analisar").click();
    await page.waitForSelector("#lines button");
  },
  async "study-menu"(page) {
    await page.goto("/board/xadrez");
    await page.waitForSelector(".piece");
    await page.click("[data-command=menu]");
  },
  "editor-xadrez": (page) => page.goto("/editor/xadrez"),
  async "editor-dama"(page) {
    await page.goto("/editor/dama?fen=W:Wc3,Kg1:Bd6,f6");
    await page.getByLabel("pedra branca", { exact: true }).check();
    await tap(page, "c4");
    await page.waitForSelector("#fault:not(:empty)");
  },
  async sheet(page) {
    await paste(page, ANNOTATED);
    await page.waitForSelector(".piece");
    await page.click("[data-command=menu]");
    await page.click("text=Imprimir a súmula");
    await page.waitForSelector(".paper");
  },
  diagram: (page) => page.goto("/diagram/dama?fen=B:Wc3,Kg1:Bd6,f6"),
  async learn(page) {
    await SCENARIOS["lesson-refusal"](page);
    await page.goto("/learn/xadrez");
  },
  async "learn-dama"(page) {
    await page.goto("/learn/dama");
  },
  async "lesson-celebration"(page) {
    for (const step of [1, 2, 3]) {
      await page.goto(`/lessons/xadrez/check?step=${step}`);
      await solve(page);
    }
  },
  async "chapter-test"(page) {
    await page.goto("/chapters/xadrez/pieces/question?lesson=rook&step=4");
  },
  async "paper-diploma"(page) {
    while (!(await page.goto("/chapters/dama/pieces")).url().includes("diploma"))
      await solve(page, undefined, lessonOf(page));
  },
  async "choose-color"(page) {
    await page.goto("/me?animal=toucan");
  },
  async "choose-look"(page) {
    await page.goto("/me?animal=toucan");
    await page.click("[name=emblem] >> nth=3");
    await page.waitForSelector("[name=board]");
  },
  album: (page) => page.goto("/album"),
  async "learn-plain"(page) {
    await page.goto("/me");
    await page.click("[name=playful][value=false]");
    await page.goto("/learn/dama");
    await page.evaluate(() =>
      fetch("/me", { method: "POST", body: new URLSearchParams({ playful: true }) }),
    );
  },
  async "lesson-stars"(page) {
    await page.goto("/lessons/xadrez/knight?step=3");
    await tap(page, "g1");
  },
  async "lesson-placing"(page) {
    await page.goto("/lessons/dama/setup?step=2");
    await tap(page, "b2", "d2", "c2");
    await expectNotice(page, "A casa c2");
  },
  async "lesson-refusal"(page) {
    await page.goto("/lessons/xadrez/castling?step=4");
    await tap(page, "e1", "g1");
    await expectNotice(page, "Tente de novo");
  },
  async "lesson-solved"(page) {
    await page.goto("/lessons/dama/board?step=3");
    await solve(page);
  },
  "lesson-question": (page) => page.goto("/lessons/xadrez/stalemate?step=2"),
  async puzzle(page) {
    await page.goto("/puzzles/dama?rules=oficial&theme=two-for-one");
    await solve(page);
  },
  async review(page) {
    await page.goto(`/study/review#${new URLSearchParams({ record: BLUNDERS })}`);
    await button(page, "Próximo erro").click();
  },
  worksheet: (page) => page.goto("/worksheet/dama"),
  "import-puzzles": (page) => page.goto("/import"),
  games: (page) => page.goto("/games"),
  "rules-dama": (page) => page.goto("/rules/dama#dama-9"),
  "rules-xadrez": (page) => page.goto("/rules/xadrez"),
  course: (page) => page.goto("/course/xadrez"),
  "course-plan": (page) => page.goto("/course/dama/comer"),
  "course-slide": (page) => page.goto("/course/xadrez/torre/slides#3"),
  "course-worksheet": (page) => page.goto("/course/xadrez/torre/worksheet"),
  "kit-dama": (page) => page.goto("/kit/dama"),
  "kit-xadrez": (page) => page.goto("/kit/xadrez"),
  "poster-dama": (page) => page.goto("/rules/dama/poster"),
  "poster-xadrez": (page) => page.goto("/rules/xadrez/poster"),
  async demo(page) {
    await page.goto(
      `/demo/xadrez#${new URLSearchParams({ record: `[Letters "pt"]\n${ANNOTATED}` })}`,
    );
    await page.click("#steps [data-node='3']");
  },
  "demo-print": (page) =>
    page.goto("/demo/xadrez/print?fen=8/8/8/8/3R4/8/8/8&marks=Gd4d8,Rf6&title=A torre"),
  "not-found": (page) => page.goto("/games/nothing"),
  ...CLASS_SCENARIOS,
  ...LAB_SCENARIOS,
  ...SCHOOL_SCENARIOS,
  ...COACH_SCENARIOS,
  ...CHAMPIONSHIP_SCENARIOS,
};

/** Waits until the board is drawn and nothing moves, except a thinking computer's dots and the hand. */
export async function waitForAnimations(page) {
  await page.waitForSelector(".veil", { state: "detached" });
  await nextFrame(page);
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(({ animationName }) => ["thinking", "tap"].includes(animationName)),
  );
}
