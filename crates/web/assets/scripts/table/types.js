// The shapes of what the server sends. `src/table` makes them.

/** @typedef {string} Square A square's name, such as `e4`. */
/** @typedef {string} Piece A drawing's name, such as `white-king`. */
/** @typedef {"white" | "black"} Side */

/**
 * @typedef {object} Route
 * @property {Square[]} squares The start, and each landing.
 * @property {Square[]} captured
 */

/**
 * @typedef {Route & {
 *   text: string, becomes: string | null, hinted: boolean, waits: boolean,
 * }} Choice One way to enter a legal action.
 */

/**
 * @typedef {Route & {
 *   side: Side, number: number, notation: string, spoken: string, taken: string,
 *   rook: Square[] | null,
 * }} Action An action that was played.
 */

/**
 * @typedef {object} Frame The board at one point of the game.
 * @property {string} board
 * @property {Square[][]} checks Each from the attacker to the king.
 * @property {Square[]} offenders
 * @property {Route[]} missed
 * @property {Action | null} action
 */

/**
 * @typedef {object} Explanation
 * @property {string} message
 * @property {Square[]} squares
 * @property {Square[][]} lines
 * @property {{href: string, label: string} | null} link
 */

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
