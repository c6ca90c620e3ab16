// The parts of the server's JSON that the page reads. /openapi.json has them whole.

/** @typedef {{id: string, title: string, summary: string}} Offer */
/** @typedef {{name: string, about: string, values: (string | number | boolean)[]}} Switch */
/** @typedef {Offer & {characters: Offer[], adventures: Offer[], switches: Switch[]}} Game */
/** @typedef {{id: string, title: string, quote: string, origin: string}} Citation */
/** @typedef {{answer: string, working: string, citations: Citation[]}} Answer */
/** @typedef {{source: string, amount: number}} Modifier */
/** @typedef {{title: string, rows: [string, string][]}} Section */
/** @typedef {{id: string, role: string, character: string | null, name: string}} Seat */
/** @typedef {{name: string, pronoun: string, description: string, build: object}} OwnCharacter */

/**
 * @typedef {{dice: number[], total: number, target: number | null, outcome: string | null,
 *   actor: string, against: string | null, move: string, modifiers: Modifier[],
 *   target_parts: Modifier[], odds: Record<string, number>, rule: string | null}} Roll
 */

/**
 * @typedef {{prompt: string, options: string[], min: number, max: number, who: string,
 *   limits: number[], optional: boolean}} Pending
 */

/**
 * @typedef {{seq: number, kind: string, about: number | null, actor: string, said: string,
 *   rolls: Roll[], changes: string[], narration: string, citations: Citation[],
 *   answer: Answer | null, warning: string | null, picked: string[], by_host: boolean}} Post
 */

/**
 * @typedef {{id: string, name: string, side: string, status: string, attitude: string,
 *   description: string, sheet: Section[]}} Character
 */

/**
 * @typedef {{characters: Record<string, Character>, status: Section[], threads: string[],
 *   clocks: {title: string, filled: number, size: number}[], clues: string[],
 *   scene: {title: string, things: string[], exits: string[]}, ending: string | null}} State
 */

/**
 * @typedef {{id: string, game: string, title: string, party: string[], turn: number,
 *   updated: number, closed: boolean}} Summary
 */

/**
 * @typedef {Summary & {state: State, pending: Pending | null, you: Seat, seats: Seat[],
 *   rules: {undo: boolean}, tokens: number, seal: string, seed: string | null,
 *   seed_chosen: boolean, waiting_for: string | null}} Session
 */

export {};
