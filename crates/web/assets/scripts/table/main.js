// The game page. Input changes `state`, and `render` draws it; the server judges every move.

import { listenToCommands } from "./commands.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { render } from "./render.js";
import { bindSettings } from "./settings.js";
import { isSeated, state } from "./state.js";
import { refresh } from "./table.js";

const WATCHING_PAUSE_MS = 2000;

async function watch() {
  if (!document.hidden) await refresh();
  if (!state.screen.over) setTimeout(watch, WATCHING_PAUSE_MS);
}

bindSettings(render);
listenToPointer();
listenToKeyboard();
listenToCommands();
render();
document.addEventListener("visibilitychange", () => document.hidden || refresh());
if (!isSeated()) void watch();
