// A class's pages keep up with the server, and send their forms without jumping.

import { find } from "./board/dom.js";
import { morph } from "./morph.js";

const PATIENCE_MS = 30_000;

const [view, complaint] = [find("#view"), find("#complaint")];
const OFFLINE = complaint.dataset.offline ?? "";
/** It goes up with each form, whose answer is newer than a page that was asked for before it. */
let sent = 0;
let isSending = false;

/**
 * @param {string} address
 * @param {RequestInit} [options]
 */
async function fetchPage(address, options) {
  try {
    const signal = AbortSignal.timeout?.(PATIENCE_MS);
    const response = await fetch(address, { signal, ...options });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (complaint.textContent === OFFLINE) complaint.textContent = "";
    const problem = page.querySelector("#problem")?.textContent;
    return { response, problem, view: page.querySelector("#view") };
  } catch {
    complaint.textContent = OFFLINE;
    return null;
  }
}

/** @param {Element} fresh */
function show(fresh) {
  morph(view, fresh);
  document.dispatchEvent(new Event("morphed"));
}

async function keepUp() {
  const seconds = Number(document.querySelector("[data-refresh]")?.getAttribute("data-refresh"));
  if (!seconds) return;
  await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  const before = sent;
  const answer = document.hidden || isSending ? null : await fetchPage(location.href);
  if (answer && sent === before) {
    const { response } = answer;
    // What it showed is gone, or is no longer the visitor's to see.
    if (response.redirected || [403, 404].includes(response.status)) return location.reload();
    if (answer.view) show(answer.view);
  }
  void keepUp();
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function send(form, button) {
  const body = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  if (button instanceof HTMLButtonElement && button.name) body.append(button.name, button.value);
  [sent, isSending, complaint.textContent] = [sent + 1, true, ""];
  const answer = await fetchPage(form.action, { method: "POST", body });
  isSending = false;
  if (!answer) return;
  if (answer.problem) return void (complaint.textContent = answer.problem);
  const { redirected, url } = answer.response;
  if (!answer.view || (redirected && url !== location.href)) return location.assign(url);
  for (const menu of document.querySelectorAll("details")) {
    if (menu.contains(form) || form.contains(menu)) menu.open = false;
  }
  show(answer.view);
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement && form.hasAttribute("data-quiet"))) return;
  event.preventDefault();
  const question = submitter?.dataset.confirm;
  if (!isSending && (!question || confirm(question))) void send(form, submitter);
});

document.addEventListener("click", ({ target }) => {
  if (target === complaint) complaint.textContent = "";
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (target instanceof Node && !menu.contains(target)) menu.removeAttribute("open");
  }
});

void keepUp();
