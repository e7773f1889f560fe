// The entry point of the study board. The server stores nothing: the game is in the URL's fragment, and
// the last study that was edited is also saved as a draft.

/** @import { Choice, StudyNode, StudyPageData, StudyReply, StudyView } from "server" */
/** @import { Result } from "../../../lib/http.js" */
import { announce } from "../../../board/page/announcer.js";
import { board, startPage } from "../../../board/page/page.js";
import { playSound, soundOf } from "../../../board/page/sounds.js";
import { plainExplanation } from "../../../board/state.js";
import { askWith } from "../../../lib/ask.js";
import { find } from "../../../lib/dom.js";
import { saveDraft } from "../../../lib/drafts.js";
import { enqueue, request } from "../../../lib/http.js";
import { pageData, word } from "../../../lib/page-data.js";
import { bestRoute, drawAnalysis, toggleAnalysis } from "./analysis.js";
import { drawMoveTree } from "./moves.js";
import { currentComments, drawHeadings, drawPanel } from "./panel.js";
import { currentIndex, currentNode, selectNode, setStudy, siblings, tree } from "./tree.js";

/** Browsers limit how often the URL may change, so a run of steps changes it once. */
const URL_DEBOUNCE_MS = 300;

/** @type {{study: StudyView, index: number}[]} The study and its current node before each edit. */
const undoStack = [];
/** @type {WeakMap<StudyNode, Choice[]>} A node's legal moves are fetched when it is shown. */
const choicesByNode = new WeakMap();
let urlTimer = 0;

const prompt = () =>
  `${currentNode().frame.action?.spoken ?? word("first-position")} ${currentComments()}`;

/**
 * @param {StudyView} study
 * @param {number} index The node to show.
 */
function showStudy(study, index) {
  setStudy(study);
  selectNode(Math.min(index, study.nodes.length - 1));
  drawMoveTree();
  drawHeadings();
  void fetchChoices();
}

/** @param {number} index */
function goToNode(index) {
  selectNode(index);
  onNavigate();
  announce(prompt());
}

/** @param {number} offset */
function goToSibling(offset) {
  const sibling = siblings()[siblings().indexOf(currentIndex()) + offset];
  if (sibling) goToNode(sibling);
}

function onNavigate() {
  void fetchChoices();
  clearTimeout(urlTimer);
  urlTimer = setTimeout(saveToUrl, URL_DEBOUNCE_MS);
}

/** Fetches the current node's legal moves unless they are known, and resolves to any error. */
function fetchChoices() {
  const [node, { game, rules }] = [currentNode(), tree.study];
  return enqueue(async () => {
    if (choicesByNode.has(node) || node !== currentNode()) return;
    /** @type {Result<Choice[]>} */
    const { reply, error } = await request("/study/choices", { game, rules, fen: node.fen });
    if (reply) choicesByNode.set(node, reply);
    return error;
  });
}

/** @param {{move: string} | {replace: true}} edit What to do at the current node. */
function sendEdit(edit) {
  const [{ study }, index] = [tree, currentIndex()];
  return enqueue(async () => {
    const body = { record: study.record, at: index, ...edit };
    /** @type {Result<StudyReply>} */
    const { reply, error } = await request("/study/tree", body);
    board.set({ isSending: false });
    const refusal = error ? plainExplanation(error.message) : reply.refusal;
    if (refusal) board.refuse(refusal);
    if (refusal || !reply?.study) return false;
    if (reply.study.record !== study.record) undoStack.push({ study, index });
    showEditedStudy(reply.study, reply.at);
    playSound(soundOf(currentNode().frame));
    return true;
  });
}

/**
 * @param {StudyView} study
 * @param {number} index
 */
function showEditedStudy(study, index) {
  showStudy(study, index);
  saveDraft("study", saveToUrl());
  announce(prompt(), currentNode().status);
}

/** Puts the study in the URL's fragment, and returns the fragment. */
function saveToUrl() {
  clearTimeout(urlTimer);
  const fragment = new URLSearchParams({ at: `${currentIndex()}`, record: tree.study.record });
  history.replaceState(history.state, "", `#${fragment}`);
  return `${fragment}`;
}

async function start() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const record = fragment.get("record") ?? /** @type {StudyPageData} */ (pageData).record;
  if (!record) return location.replace("/study");
  const at = fragment.has("at") ? Number(fragment.get("at")) || 0 : undefined;
  /** @type {Result<StudyReply>} */
  const { reply, error } = await request("/study/tree", { record, at });
  if (!reply?.study) {
    find("#notice").dataset.mood = "refusal";
    find("#reason").textContent = error?.message ?? "";
    return;
  }
  showStudy(reply.study, reply.at);
  const fault = fragment.get("fault");
  startPage({
    options: {
      refusal: fault ? plainExplanation(fault) : null,
      turn() {
        const choices = choicesByNode.get(currentNode());
        return choices ? { side: currentNode().turn, choices, touched: null } : null;
      },
      marks: () => ({ advice: bestRoute(), drawn: currentNode().marks }),
      prompt,
      onMove: (move) => sendEdit({ move }),
      // The tap came before the node's choices did.
      async onIdleTap(square) {
        const [node, failure] = [currentNode(), await fetchChoices()];
        if (failure) board.refuse(plainExplanation(failure.message));
        else if (currentNode() === node && choicesByNode.has(node)) board.tap(square);
      },
      onShowFrame: onNavigate,
    },
    draw() {
      drawPanel(undoStack.length > 0);
      drawAnalysis();
    },
    commands: {
      go: (button) => goToNode(Number(button.dataset.node)),
      analyse: toggleAnalysis,
      replace: () => sendEdit({ replace: true }),
      // A second tap finds its button removed, along with the position that it was for.
      "play-line": (button) => button.isConnected && board.submit(button.dataset.move ?? "", []),
      undo() {
        const previous = undoStack.pop();
        if (previous) showEditedStudy(previous.study, previous.index);
      },
    },
    shortcuts: { ArrowUp: () => goToSibling(-1), ArrowDown: () => goToSibling(1) },
  });
  askWith(describeBoard);
}

function describeBoard() {
  const [{ game, rules }, { fen, marks }] = [tree.study, currentNode()];
  const is_flipped = board.state.flipped;
  return {
    board: { game, rules, fen, marks, title: "", caption: "", is_flipped, hides_threats: false },
  };
}

addEventListener("hashchange", () => location.reload());
void start();
