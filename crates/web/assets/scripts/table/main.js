// The game page. Input changes the state, and `render` draws it; the server judges every move.

import { look } from "../board/entry.js";
import { startPlay } from "../board/play.js";
import { isAtEnd, state } from "../board/state.js";
import { COMMANDS } from "./commands.js";
import { prodComputer } from "./computer.js";
import { shownHint } from "./hint.js";
import { drawHistory } from "./history.js";
import { drawWords, prompt } from "./notice.js";
import { drawPlayers } from "./players.js";
import { isSeated, ownSide, table, turn } from "./screen.js";
import { refresh, send } from "./table.js";

const WATCHING_PAUSE_MS = 2000;

async function watch() {
  if (!document.hidden) await refresh();
  if (!table.screen.over || table.screen.computer?.practice) setTimeout(watch, WATCHING_PAUSE_MS);
}

state.frames = table.screen.frames;
state.viewed = state.frames.length - 1;
state.path = table.screen.touched ? [table.screen.touched] : [];
state.flipped = history.state?.flipped ?? table.screen.computer?.side === "white";
startPlay(
  {
    turn,
    play(text) {
      state.viewed = state.frames.length - 1;
      return send(ownSide(), { move: text });
    },
    touch(square) {
      if (table.screen.touchMove) void send(table.screen.turn, { touch: square });
    },
    idle: () => look(state.frames.length - 1),
    marks: () => ({
      advice: shownHint()?.squares,
      huffed: isAtEnd() ? table.screen.computer?.huffed : null,
    }),
    draw() {
      drawPlayers();
      drawWords();
      drawHistory();
      prodComputer();
    },
    prompt: () => prompt() ?? table.screen.status,
  },
  COMMANDS,
);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
if (!isSeated()) void watch();
