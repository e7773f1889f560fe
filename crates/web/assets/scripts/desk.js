// A class's pages keep up with the server, and send their forms without jumping.

import { find } from "./board/dom.js";
import { morph } from "./morph.js";

const PATIENCE_MS = 30_000;
/** A refusal should not stay on the projector. */
const REFUSAL_MS = 12_000;

const [view, complaint] = [find("#view"), find("#complaint")];
const OFFLINE = complaint.dataset.offline ?? "";
/** It goes up with each form, whose answer is newer than a page that was asked for before it. */
let sent = 0;
/** The forms that are on their way, or wait their turn. A second click on one is a slip. */
const pending = new Set();
let queue = Promise.resolve();
let refusalTimer = 0;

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

/** @param {string} reason */
function refuse(reason) {
  complaint.textContent = reason;
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(() => {
    if (complaint.textContent === reason) complaint.textContent = "";
  }, REFUSAL_MS);
}

/** A form's answer may have put a page that stands still in this one's place. */
const period = () => Number(document.querySelector("[data-refresh]")?.getAttribute("data-refresh"));

async function keepUp() {
  if (!period()) return;
  await new Promise((resolve) => setTimeout(resolve, 1000 * period()));
  const before = sent;
  const isDue = period() && !document.hidden && pending.size === 0;
  const answer = isDue ? await fetchPage(location.href) : null;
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
 * @param {URLSearchParams} body
 */
async function send(form, body) {
  sent += 1;
  const isPost = form.method === "post";
  const answer = await (isPost
    ? fetchPage(form.action, { method: "POST", body })
    : fetchPage(`${form.action}?${body}`));
  pending.delete(form);
  // Unlike a refresh it is not tried again, so this stays when the connection is back.
  if (!answer) return void (complaint.textContent = complaint.dataset.lost ?? "");
  if (answer.problem) return refuse(answer.problem);
  const { redirected, url } = answer.response;
  if (!answer.view || !isPost || (redirected && url !== location.href)) {
    // Going back to a page that was itself posted would only ask to send it again.
    return form.hasAttribute("data-no-return") ? location.replace(url) : location.assign(url);
  }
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
  if (pending.has(form) || (question && !confirm(question))) return;
  const body = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  if (submitter instanceof HTMLButtonElement && submitter.name)
    body.append(submitter.name, submitter.value);
  complaint.textContent = "";
  pending.add(form);
  queue = queue.then(() => send(form, body));
});

document.addEventListener("click", (event) => {
  const { target } = event;
  // By the second click of two, the page may have put something else under the pointer.
  const isField = target instanceof Element && target.matches("textarea, select, .field input");
  if (event.detail > 1 && !isField) event.preventDefault();
  if (target === complaint) complaint.textContent = "";
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (target instanceof Node && !menu.contains(target)) menu.removeAttribute("open");
  }
});

void keepUp();
