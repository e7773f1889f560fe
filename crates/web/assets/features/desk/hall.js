// A championship's projector: shows one slide after another, and runs the countdown.

import { find, findAll, setText } from "../../lib/dom.js";
import { listenToRemote } from "../../lib/remote.js";

const SLIDE_MS = 10_000;
const TICK_MS = 200;

let [slide, slideTimer] = [0, 0];
/** @type {number | null} When the countdown ends, by this page's clock. */
let endsAt = null;

function draw() {
  const slides = findAll(".slide");
  slides.forEach((each, index) =>
    each.toggleAttribute("data-shown", index === slide % slides.length),
  );
  if (endsAt === null) return;
  const seconds = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
  const time = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  for (const display of findAll(".countdown")) setText(display, time);
  find(".hall").classList.toggle("is-time-up", seconds === 0);
}

/** @param {number} step */
function turn(step) {
  const count = Math.max(1, findAll(".slide").length);
  slide = (slide + step + count) % count;
  clearTimeout(slideTimer);
  slideTimer = setTimeout(turn, SLIDE_MS, 1);
  draw();
}

function readPage() {
  const { left } = find(".hall").dataset;
  endsAt = left ? performance.now() + Number(left) : null;
  draw();
}

listenToRemote({ next: () => turn(1), back: () => turn(-1) });
find("#view").addEventListener("click", () => turn(1));
document.addEventListener("morphed", readPage);
setInterval(draw, TICK_MS);
readPage();
turn(0);
