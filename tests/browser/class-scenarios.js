// The desk's pages and a pupil's, with a class of 36 that is at play.

import { addClass, addTournament, enterClass, previewClass, signIn } from "./class.js";
import { enterCode } from "./game-page.js";
import { ANNOTATED } from "./study.js";

const GIVEN_NAMES =
  "Ana Júlia,Benício,Cecília,Davi Lucca,Eloá,Félix,Giovanna,Heitor,Ísis,João Pedro,Kauã,Maria Eduarda";
const SURNAMES = ["Luz", "Araújo", "dos Santos Nascimento de Albuquerque"];
const NAMES = GIVEN_NAMES.split(",").flatMap((given) => SURNAMES.map((last) => `${given} ${last}`));

/** What earlier scenarios have created on the server. */
const created = {};
const signedInPages = new WeakSet();
let classCount = 0;
/** A scenario runs once for each device, and classes' names must differ. */
const uniqueName = (name) => `${name} ${++classCount}`;

/** A request from outside the browser, where a pupil's cookie would redirect the page to a game. */
async function request(page, path, cookie, body) {
  const address = `http://127.0.0.1:${new URL(page.url()).port}${path}`;
  return fetch(address, {
    headers: { cookie },
    redirect: "manual",
    ...(body && { method: "POST", body }),
  });
}

async function ensureClass(page) {
  if (!signedInPages.has(page)) await signIn(page);
  signedInPages.add(page);
  return (created.class ??= await addClass(page, "5º ano B", NAMES.join("\n")));
}

/** Enters the first `count` pupils into the class, and returns their cookies. */
async function enterPupils(page, count) {
  const { code } = await ensureClass(page);
  const names = await (await request(page, `/join?code=${code}`, "")).text();
  const ids = [...names.matchAll(/name="pupil" value="(\w+)"/g)]
    .slice(0, count)
    .map(([, id]) => id);
  const enter = async (pupil) => {
    const cookie = `tabuleiro-device=${pupil.padEnd(48, "0")}; tabuleiro-pupil=${pupil}`;
    await request(page, "/class", cookie, new URLSearchParams({ code, pupil }));
    return cookie;
  };
  return Promise.all(ids.map(enter));
}

/** Has each pupil try a few times to move, or else to break a rule or to resign. */
async function playSomeMoves(page, cookies) {
  for (let turn = 0; turn < 4; turn++) {
    const act = async (cookie, index) => {
      const { game } = await (await request(page, "/class/board", cookie)).json();
      const { screen: view } = await (
        await request(page, `/table/${game}?version=0`, cookie)
      ).json();
      const { legal } = await (await request(page, `/api/games/${game}`, cookie)).json();
      const move = index % 5 === turn ? "a1-a2" : legal[(7 * index) % legal.length];
      const command = turn === 3 && index % 6 === 0 ? "resign" : { move };
      await request(
        page,
        `/table/${game}?version=${view.version}`,
        cookie,
        JSON.stringify({ side: view.turn, deed: command }),
      );
    };
    await Promise.all(cookies.map(act));
  }
}

async function wall(page) {
  const cookies = await enterPupils(page, NAMES.length);
  await page.goto(`${created.class.address}/wall?game=dama&clock=15-10`);
  // A slow run outlasts the clocks of the games that it paired earlier.
  if ((await page.locator(".match:not(.is-over)").count()) === 0) {
    await page.click("[value=all]");
    await page.waitForSelector(".match:not(.is-over)");
    await playSomeMoves(page, cookies);
  }
  await page.goto(`${created.class.address}/wall`);
}

/** Creates a tournament on wooden boards, plays some rounds, starts the next, and returns its path. */
async function tournament(page, system, playedRounds) {
  const { address } = await ensureClass(page);
  if (created[system]) return created[system];
  const path = await addTournament(page, address, { game: "xadrez", isWooden: true, system });
  for (let round = 0; round <= playedRounds; round++) {
    await page.locator("[name=present]").nth(round).uncheck();
    await page.click("#pair");
    await page.waitForSelector(".round .is-open");
    await page.evaluate(
      async (count) => {
        for (const [index, form] of [...document.querySelectorAll(".is-open form")]
          .slice(0, count)
          .entries()) {
          const body = new URLSearchParams([
            ...new FormData(form),
            ["verdict", [0, 2, 0, 1, 2, 0, 3][index % 7]],
          ]);
          await fetch(form.action, { method: "POST", body, redirect: "manual" });
        }
      },
      round < playedRounds ? undefined : 7,
    );
    await page.reload();
  }
  return (created[system] = path);
}

const classPage = (rest) => async (page) => page.goto((await ensureClass(page)).address + rest);
const swissPage = (rest) => async (page) => page.goto((await tournament(page, "swiss", 3)) + rest);

async function seat(page, sets) {
  await classPage("/roll-call")(page);
  await page.fill("[name=sets]", sets);
  await page.click("[value=seat]");
  await page.click(".tables .black");
  await page.waitForSelector(".black[aria-pressed=true]");
}

export const CLASS_SCENARIOS = {
  async "desk-rules"(page) {
    await ensureClass(page);
    await page.goto("/desk/rules");
  },
  async "wall-first-game"(page) {
    await page.goto(`${(await ensureClass(page)).address}/wall`);
    await page.check("[name=game][value=first]");
  },
  "desk-entrance": (page) => page.goto("/desk"),
  "class-preview": (page) =>
    previewClass(page, uniqueName("4º ano"), "Escola Boa Vista\nAna Luz\nAna Luz\nCaio Reis"),
  desk: signIn,
  async "class-way-in"(page) {
    await enterPupils(page, 14);
    await page.goto(`${created.class.address}/wall`);
  },
  "class-pupils": classPage(""),
  "class-lesson": classPage("/lesson"),
  "class-lesson-notes": classPage("/lesson/notes"),
  "class-roll-call": classPage("/roll-call"),
  "class-tables": (page) => seat(page, ""),
  "class-tables-few-sets": (page) => seat(page, "11"),
  async material(page) {
    await ensureClass(page);
    await page.goto("/desk/material");
    await page.click("#import summary");
    const buffer = Buffer.from(ANNOTATED);
    await page.setInputFiles("[name=file]", { name: "aula.pgn", mimeType: "text/plain", buffer });
    await page.click("#import button");
    await page.waitForSelector(".material");
  },
  async "material-exercise"(page) {
    await ensureClass(page);
    await page.goto("/demo/xadrez?fen=6k1/5ppp/8/8/8/8/8/R5K1");
    await page.click("[data-command=exercise]");
    await page.click("#exercise [value=save]");
    await page.waitForSelector("#exercise-error:not(:empty)");
  },
  "class-wall": wall,
  async "class-ruling"(page) {
    await wall(page);
    await page.click(".match:not(.is-over)");
    await page.waitForSelector("#draw");
  },
  "class-report": classPage("/report"),
  async "class-pupil"(page) {
    await classPage("")(page);
    await page.click(".rows a");
    await page.waitForSelector("#pupil-settings");
  },
  "tournament-new": classPage("/tournaments"),
  tournament: swissPage(""),
  "tournament-by-hand": swissPage("/seating?round=3&white=1&black=2"),
  "paper-pairings": swissPage("/paper/pairings"),
  "paper-standings": swissPage("/paper/standings"),
  "paper-cross-table": swissPage("/paper/cross-table"),
  "paper-certificates": swissPage("/paper/certificates?podium"),
  async "paper-round-robin"(page) {
    await page.goto(`${await tournament(page, "round-robin", 2)}/paper/cross-table`);
  },
  async "class-names"(page) {
    await enterCode(page, (await ensureClass(page)).code);
    await page.waitForSelector(".names");
  },
  async "class-lobby"(page) {
    const { address, code } = await addClass(
      page,
      uniqueName("Clube de dama"),
      NAMES.slice(3, 8).join("\n"),
    );
    await addTournament(page, address, { game: "dama", isWooden: true });
    await page.click("#pair");
    await page.waitForSelector(".round");
    await enterClass(page, code, NAMES[4]);
    await page.waitForSelector("#leave");
  },
};
