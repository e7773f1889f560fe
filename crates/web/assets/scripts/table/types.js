// The shapes of what the server sends of a table. `src/table` makes them.

/** @import { Choice, Explanation, Frame, Side, Square } from "../board/types.js" */

/**
 * @typedef {object} Screen
 * @property {number} version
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
 */

/** @typedef {{screen: Screen | null, refusal: Explanation | null}} Answer */

/**
 * @typedef {"resign" | "offer-draw" | "accept-draw" | "decline-draw"
 *   | {move: string} | {touch: Square} | {claim: string}} Deed
 */

export {};
