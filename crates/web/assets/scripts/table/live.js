// The socket by which the server tells of each change. It comes back by itself.

/** @import { Screen } from "./types.js" */
import { render } from "../board/render.js";
import { table } from "./screen.js";

/** The server says something every four seconds. */
const SILENCE_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;

export const line = { isLost: false };

/** @param {(screen: Screen) => void} hear */
export function follow(hear) {
  /** @type {WebSocket | undefined} */
  let socket;
  let [timer, retry, heardAt] = [0, FIRST_RETRY_MS, 0];

  /**
   * @param {number} milliseconds
   * @param {() => void} task
   */
  function after(milliseconds, task) {
    clearTimeout(timer);
    timer = setTimeout(task, milliseconds);
  }

  /** @param {boolean} isLost */
  function show(isLost) {
    if (line.isLost === isLost) return;
    line.isLost = isLost;
    render();
  }

  function hangUp() {
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
  }

  function connect() {
    hangUp();
    const origin = location.origin.replace("http", "ws");
    socket = new WebSocket(`${origin}/api/games/${table.id}/live?screen`);
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      [retry, heardAt] = [FIRST_RETRY_MS, Date.now()];
      after(SILENCE_MS, lose);
      const screen = JSON.parse(data);
      if (screen) hear(screen);
      show(false);
    };
    after(SILENCE_MS, lose);
  }

  function lose() {
    hangUp();
    show(true);
    // By chance, so that a whole school does not come back in the same instant.
    after(retry * (0.5 + Math.random()), connect);
    retry = Math.min(2 * retry, LAST_RETRY_MS);
  }

  addEventListener("offline", lose);
  addEventListener("online", connect);
  // While a phone sleeps, its socket may die unnoticed and its clocks stand still.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && (line.isLost || Date.now() - heardAt > 1000)) connect();
  });
  connect();
}
