// The WebAssembly module, with types. Every rule lives behind it.

import init, * as wasm from "./pkg/patience_web.js";

/**
 * @typedef {{ kind: string, index: number }} PileId
 * @typedef {{ id: PileId, face_down: number, cards: string[] }} Pile
 * @typedef {{ pile: PileId, index: number }} Place
 * @typedef {{ moved: { card: string | null, from: Place, to: Place, shown: boolean } }
 *   | { turned: { pile: PileId, card: string | null } }} Step
 * @typedef {{ drag: { from: PileId, count: number, to: PileId } } | { tap: PileId }} Action
 * @typedef {{ steps: Step[], words: string }} Change
 * @typedef {{ rank: string, suit: string, color: string, name: string }} Face
 * @typedef {{ name: string, title: string, rules: string,
 *   odds: { winnable: number, withHints: number } | null }} About
 * @typedef {{ about: About, deal: string | null, status: "playing" | "won" | "stuck", moves: number,
 *   undone: number, piles: Pile[], names: string[], hidden: number }} State
 * @typedef {{ words: string, action: Action, moves: number }} Hint
 * @typedef {{ words: string, rescue: number | null }} Review
 */

export const start = () => init();

/** @returns {About[]} */
export const catalogue = () => JSON.parse(wasm.catalogue());

/** @type {Record<string, Face> | undefined} */
let faces;

/** @param {string} card @returns {Face} */
export function face(card) {
  faces ??= /** @type {Record<string, Face>} */ (JSON.parse(wasm.faces()));
  return faces[card];
}

/** A game in play. Whatever is refused throws an error with a message for the player. */
export class Game {
  #game;

  /** @param {wasm.Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** @param {string} name @param {string} deal */
  static deal(name, deal) {
    return new Game(wasm.Game.deal(name, deal));
  }

  /** @param {string} save */
  static load(save) {
    return new Game(wasm.Game.load(save));
  }

  save() {
    return this.#game.save();
  }

  /** @returns {State} */
  state() {
    return JSON.parse(this.#game.state());
  }

  /** @param {PileId} pile @returns {PileId[]} */
  targets(pile) {
    return JSON.parse(this.#game.targets(JSON.stringify(pile)));
  }

  /** @param {Action} action @returns {Change} */
  act(action) {
    return JSON.parse(this.#game.act(JSON.stringify(action)));
  }

  /** @returns {Change | null} */
  undo() {
    return JSON.parse(this.#game.undo());
  }

  /** @returns {Change | null} */
  redo() {
    return JSON.parse(this.#game.redo());
  }
}
