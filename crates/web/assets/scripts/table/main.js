// The game page. Input changes the state, and `render` draws it; the server judges every move.

import { look } from "../board/entry.js";
import { startPlay } from "../board/play.js";
import { state } from "../board/state.js";
import { COMMANDS } from "./commands.js";
import { drawHistory } from "./history.js";
import { drawWords, prompt } from "./notice.js";
import { drawPlayers } from "./players.js";
import { isSeated, table, turn } from "./screen.js";
import { refresh, send } from "./table.js";

const WATCHING_PAUSE_MS = 2000;

async function watch() {
  if (!document.hidden) await refresh();
  if (!table.screen.over) setTimeout(watch, WATCHING_PAUSE_MS);
}

state.frames = table.screen.frames;
state.viewed = state.frames.length - 1;
state.path = table.screen.touched ? [table.screen.touched] : [];
startPlay(
  {
    turn,
    play(text) {
      state.viewed = state.frames.length - 1;
      return send(table.screen.turn, { move: text });
    },
    touch(square) {
      if (table.screen.touchMove) void send(table.screen.turn, { touch: square });
    },
    idle: () => look(state.frames.length - 1),
    draw() {
      drawPlayers();
      drawWords();
      drawHistory();
    },
    prompt: () => prompt() ?? table.screen.status,
  },
  COMMANDS,
);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
if (!isSeated()) void watch();
