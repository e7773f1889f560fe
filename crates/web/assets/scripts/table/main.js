// The game page. Input changes the state, and `render` draws it; the server judges every move.

import { look } from "../board/entry.js";
import { drawHistory } from "../board/history.js";
import { startPlay } from "../board/play.js";
import { isAtEnd, state } from "../board/state.js";
import { PUPIL_POLL_MS, pupilId } from "../pupil.js";
import { drawClocks } from "./clocks.js";
import { COMMANDS } from "./commands.js";
import { prodComputer } from "./computer.js";
import { shownHint } from "./hint.js";
import { drawInvitation, invite } from "./invitation.js";
import { follow } from "./live.js";
import { drawWords, prompt } from "./notice.js";
import { send, sendUnanswered } from "./outbox.js";
import { drawPlayers } from "./players.js";
import { isSeated, ownSide, stamped, table, turn } from "./screen.js";
import { hear, refresh } from "./table.js";

const { seats, computer, apart } = stamped(table.screen);
state.frames = table.screen.frames;
state.viewed = state.frames.length - 1;
state.path = table.screen.touched ? [table.screen.touched] : [];
state.flipped = history.state?.flipped ?? (seats.black && !seats.white);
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
      drawClocks();
      drawInvitation();
      drawWords();
      drawHistory();
      prodComputer();
    },
    prompt: () => prompt() ?? table.screen.status,
  },
  COMMANDS,
);
sendUnanswered();
if (apart?.vacancy && isSeated()) void invite();
// The computer's reply is asked for, and shown only after a pause that the socket would cut short.
if (computer && isSeated()) {
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  // A teacher may pause or decide a pupil's game.
  if (pupilId()) setInterval(() => table.screen.computer?.awaited || refresh(), PUPIL_POLL_MS);
} else {
  follow(hear);
}
