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
/** @typedef {{who: string, name: string, says: string, text: string}} Speech */
/** @typedef {{title: string, filled: number, size: number}} Clock */

/**
 * @typedef {{title: string, visited: boolean, here: boolean, ways: number[],
 *   way_here: string | null}} Place
 */

/**
 * @typedef {{id: string, name: string, status: string, attitude: string, description: string,
 *   place: string}} Acquaintance
 */

/**
 * @typedef {{id: string, ap: number, passes: number[], acting: boolean, penalty: number,
 *   returns_in: number | null}} Fighter
 */

/**
 * @typedef {{dice: number[], total: number, target: number | null, outcome: string | null,
 *   actor: string, against: string | null, move: string, modifiers: Modifier[],
 *   target_parts: Modifier[], odds: Record<string, number>, rule: string | null,
 *   sides: number[], counted: number[], sum: string, physical: boolean}} Roll
 */

/**
 * @typedef {{prompt: string, options: string[], min: number, max: number, who: string,
 *   limits: number[], optional: boolean}} Pending
 */

/**
 * @typedef {{seq: number, kind: string, about: number | null, actor: string, said: string,
 *   rolls: Roll[], changes: string[], narration: string, citations: Citation[],
 *   answer: Answer | null, warning: string | null, picked: string[], by_host: boolean,
 *   number: number | null, arrives: string | null, speeches: Speech[]}} Post
 */

/**
 * @typedef {{id: string, name: string, side: string, status: string, attitude: string,
 *   description: string, sheet: Section[], conditions: string[], fate: string,
 *   tracks: Record<string, {value: number, max: number | null} | undefined>}} Character
 */

/**
 * @typedef {{characters: Record<string, Character>, status: Section[], threads: string[],
 *   clocks: Clock[], clues: string[],
 *   scene: {title: string, things: string[], exits: string[]}, ending: string | null}} State
 */

/**
 * @typedef {{id: string, game: string, title: string, party: string[], turn: number,
 *   updated: number, closed: boolean, place: string, ending: string | null,
 *   branched_from: string | null}} Summary
 */

/**
 * @typedef {Summary & {state: State, pending: Pending | null, you: Seat, seats: Seat[],
 *   rules: {undo: boolean}, tokens: number, seal: string, seed: string | null,
 *   seed_chosen: boolean, waiting_for: string | null, map: Place[], met: Acquaintance[],
 *   initiative: {round: number, fighters: Fighter[]} | null, respawns: boolean,
 *   referee: boolean, chronicle: string[]}} Session
 */

/**
 * @typedef {{kinds: string[], moves: [string, string][], acts_for_npcs: boolean,
 *   secrets: Section[]}} Behind
 */

export {};
