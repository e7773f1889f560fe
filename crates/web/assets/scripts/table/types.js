// The shapes of what the server sends of a table. `src/table` makes them.

/** @import { Choice, Explanation, Frame, Side, Square } from "../board/types.js" */

/**
 * @typedef {object} Screen
 * @property {number} version
 * @property {number} takeBacks
 * @property {number} firstFrame
 * @property {Frame[]} frames
 * @property {Side} turn
 * @property {boolean} over
 * @property {Record<Side, boolean>} seats
 * @property {Choice[]} choices
 * @property {boolean} touchMove
 * @property {Square | null} touched
 * @property {{side: Side, message: string} | null} offer
 * @property {string[]} claims
 * @property {Record<Side, string>} score
 * @property {string} status
 * @property {Explanation | null} explanation
 * @property {Computer | null} computer
 */

/**
 * @typedef {object} Computer
 * @property {Side} side
 * @property {boolean} awaited Whether it has a move to make or an offer to answer.
 * @property {boolean} practice
 * @property {boolean} mayTakeBack
 * @property {Square | null} huffed
 */

/** @typedef {{message: string, squares: Square[]}} Hint */

/** @typedef {{screen: Screen | null, refusal: Explanation | null, hint?: Hint | null}} Answer */

/**
 * @typedef {"resign" | "offer-draw" | "accept-draw" | "decline-draw" | "take-back"
 *   | {move: string} | {touch: Square} | {claim: string}} Deed
 */

export {};
