// Talking to the table's routes.

/** @import { Answer, Deed, Side } from "./types.js" */
import { data, word } from "./data.js";

const PATIENCE_MS = 10_000;

/**
 * Asks for the table as it is now, after doing a deed if there is one. It never rejects: a failure
 * is an answer with no screen.
 * @param {number} frames How many frames the page has.
 * @param {{side: Side, deed: Deed}} [event]
 * @returns {Promise<Answer>}
 */
export async function ask(frames, event) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" } };
  try {
    const response = await fetch(`/table/${data.id}?frames=${frames}`, {
      signal: AbortSignal.timeout?.(PATIENCE_MS),
      ...(event && { ...post, body: JSON.stringify(event) }),
    });
    const body = await response.json();
    return response.ok ? body : failure(body.error.message);
  } catch {
    return failure(word("offline"));
  }
}

/**
 * @param {string} message
 * @returns {Answer}
 */
function failure(message) {
  return { screen: null, refusal: { message, squares: [], lines: [], link: null } };
}
