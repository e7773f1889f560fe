// The form that puts a position to the class. It says which page to come back to, and lets the page's own
// script fill in what to ask.

/** @import { Question, SharedBoard } from "server" */

/** A longer address is left without its fragment, which may hold a whole game. */
const MAX_BACK_CHARS = 4000;

/** @type {(() => {board: SharedBoard, question?: Question | null}) | undefined} */
let describe;

/** @param {NonNullable<typeof describe>} current Gives what the page's board shows when the form is sent. */
export function askWith(current) {
  describe = current;
  document.querySelector("#ask button")?.removeAttribute("disabled");
}

addEventListener("submit", ({ target: form }) => {
  if (!(form instanceof HTMLFormElement && form.id === "ask")) return;
  const set = (/** @type {string} */ name, /** @type {string} */ value) =>
    form.querySelector(`[name="${name}"]`)?.setAttribute("value", value);
  const page = location.pathname + location.search;
  set("back", page + (location.hash.length < MAX_BACK_CHARS ? location.hash : ""));
  for (const [name, value] of Object.entries(describe?.() ?? {})) {
    set(name, value ? JSON.stringify(value) : "");
  }
});
