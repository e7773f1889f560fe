// The pages of a championship, with made-up guests of four schools.

import { signIn } from "./class.js";
import { post } from "./school-scenarios.js";

const GIVEN_NAMES = "Alice Bento Cecília Davi Eloá Guilherme Helena João Lara Miguel".split(" ");
const SURNAMES = "Albuquerque Braga Conceição Dias Esteves Farias".split(" ");
export const SCHOOLS = ["EM Cora Coralina", "EM Paulo Freire", "Colégio Ipê", "EE Zumbi"];

/** A list of `count` guests, born in four years. */
export function guestList(count) {
  const line = (_, index) => {
    const name = `${GIVEN_NAMES[index % 10]} ${SURNAMES[Math.floor(index / 10)]}`;
    const [school, year] = [SCHOOLS[Math.floor(index / 2) % 4], 11 - (Math.floor(index / 8) % 4)];
    return `${name};${school};${new Date().getFullYear() - year + 1};${"FM"[index % 2]}`;
  };
  return ["Nome;Escola;Nascimento;Sexo", ...Array.from({ length: count }, line)].join("\n");
}

/** Gives a result to every open game of the round on the page, past its buttons. */
export function finishRound(page, path) {
  return page.evaluate(async (address) => {
    const html = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
    for (const [index, form] of [...html.querySelectorAll(".is-open form")].entries()) {
      const body = new URLSearchParams([...new FormData(form), ["verdict", "02012"[index % 5]]]);
      await fetch(form.getAttribute("action"), { method: "POST", body });
    }
  }, path);
}

const made = {};

/** Makes a championship once, with its first `rounds` rounds played and the next paired. */
async function ensure(page, letter, { boards = "", guests = 60, extra = "", rounds = null }) {
  await signIn(page);
  const path = `/desk/championships/${letter.repeat(20)}`;
  if (made[letter]) return path;
  made[letter] = true;
  const name = "Jogos Escolares de Vila Nova";
  await post(page, "/desk/championships", {
    id: letter.repeat(20),
    name,
    game: "xadrez",
    boards,
    details: true,
  });
  await page.goto(`${path}/entrants`);
  await page.fill("[name=text]", guestList(guests) + extra);
  await page.click("#add-list .primary");
  await page.waitForSelector("#guide-plan");
  for (let paired = 0; rounds !== null && paired <= rounds; paired++) {
    await finishRound(page, path);
    await post(page, path, { deed: "pair", paired, sets: 16 });
  }
  for (const deed of ["open-family", "open-volunteer", "start"])
    await post(page, `${path}/hall`, { deed });
  return path;
}

const entered = (page) =>
  ensure(page, "b", { extra: "\nNina Sales;EE Zumbi;;F\nAlice Albuquerque;;;" });
const running = (page) => ensure(page, "c", { rounds: 1 });
const ofTeams = (page) => ensure(page, "d", { boards: 4, guests: 20 });
const playingTeams = (page) => ensure(page, "e", { boards: 4, guests: 20, rounds: 1 });

const at = (prepare, rest) => async (page) => page.goto((await prepare(page)) + rest);
const byLink = (kind) => async (page) => {
  await page.goto(`${await running(page)}/hall`);
  await page.click(`#${kind} .address`);
  await page.waitForSelector("#stage");
  await page.waitForURL(/\/(hall|results)\/\w+$/);
};

export const CHAMPIONSHIP_SCENARIOS = {
  async "championship-list"(page) {
    await running(page);
    await page.goto("/desk/championships");
  },
  "championship-guide": at(entered, ""),
  "championship-entrants": at(entered, "/entrants"),
  "championship-entrant": at(entered, "/entrants/0"),
  "championship-settings": at(entered, "/settings"),
  "championship-teams": at(ofTeams, ""),
  "championship-round": at(running, ""),
  "championship-team-round": at(playingTeams, ""),
  "championship-standings": at(running, "/standings"),
  "championship-team-standings": at(playingTeams, "/standings"),
  "championship-circuit": at(running, "/circuit"),
  "championship-hall": at(running, "/hall"),
  "championship-projector": at(running, "/projector"),
  "championship-family": byLink("family"),
  "championship-volunteer": byLink("volunteer"),
  ...Object.fromEntries(
    ["seating", "pairings", "cards", "slips", "prizes", "certificates"].map((kind) => [
      `championship-paper-${kind}`,
      at(running, `/paper/${kind}?podium`),
    ]),
  ),
};
