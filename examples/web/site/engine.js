// The WebAssembly module, with types. Every rule lives behind it.

import init, * as wasm from "./pkg/patience_web.js";

/**
 * @typedef {{ kind: string, index: number }} PileId
 * @typedef {{ pile: PileId, index: number }} Place
 * @typedef {{ drag: { from: PileId, count: number, to: PileId } } | { tap: PileId }} Action
 * @typedef {{ rank: string, value: number, suit: string, name: string }} Face
 * @typedef {{ winnable: number, withHints: number, careless: number }} Odds
 * @typedef {{ moved: { card: string | null, from: Place, to: Place, shown: boolean } }
 *   | { turned: { pile: PileId, card: string | null } }} Step
 */

/**
 * @typedef {object} About
 * @property {string} name The game's usual name, as links and storage have it.
 * @property {string} title
 * @property {boolean} isPreset
 * @property {string} rule How to play, in one line.
 * @property {string} rules How to play, in paragraphs.
 * @property {Odds | null} odds
 */

/**
 * @typedef {object} Pile
 * @property {PileId} id
 * @property {string} name "pile 3" or "the stock".
 * @property {string} words All that it holds, as a sentence.
 * @property {number} faceDown
 * @property {string[]} cards Those that lie face up. The top comes last.
 * @property {number} dealt How many cards it held at the start.
 */

/**
 * @typedef {object} State
 * @property {About} about
 * @property {string | null} deal
 * @property {"playing" | "won" | "stuck"} status
 * @property {string[]} moves In notation, which is never shown.
 * @property {string[]} undone
 * @property {Pile[]} piles
 * @property {number} hidden
 * @property {string} overview Every top, in words.
 */

/**
 * @typedef {object} Change
 * @property {Step[][]} steps Those of each move.
 * @property {string} words What was done.
 * @property {string} news What the piles that changed show after it.
 */

/** @type {WebAssembly.Module} */
let compiled;

/** Downloads and starts the module. After a failure it may be called again. */
export async function start() {
  const response = await fetch(new URL("pkg/patience_web_bg.wasm", import.meta.url));
  compiled = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: compiled });
}

/** The module, which the worker is given so that it need not download it again. */
export const compiledModule = () => compiled;

/** @returns {About[]} */
export const catalogue = () => JSON.parse(wasm.catalogue());

/** Throws if there is no such game. @param {string} name @returns {About} */
export const about = (name) => JSON.parse(wasm.about(name));

/** @type {Record<string, Face> | undefined} */
let faces;

/** @param {string} card */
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

  /** @param {unknown} save */
  static load(save) {
    return new Game(wasm.Game.load(JSON.stringify(save)));
  }

  /** @returns {object} */
  save() {
    return JSON.parse(this.#game.save());
  }

  /** @returns {State} */
  state() {
    return JSON.parse(this.#game.state());
  }

  /** @param {PileId} pile @returns {PileId[]} */
  targets(pile) {
    return JSON.parse(this.#game.targets(JSON.stringify(pile)));
  }

  /** @param {Action} action */
  moveFor(action) {
    return this.#game.moveFor(JSON.stringify(action));
  }

  /** @param {string} move @returns {{ action: Action, words: string }} */
  preview(move) {
    return JSON.parse(this.#game.preview(move));
  }

  /** @param {string} move @returns {Change} */
  play(move) {
    return JSON.parse(this.#game.play(move));
  }

  /** Plays the rest of the game, if that needs no more choices. @returns {Change | null} */
  finish() {
    return JSON.parse(this.#game.finish());
  }

  /** Undoes or redoes until so many moves are played. @param {number} moves @returns {Change} */
  seek(moves) {
    return JSON.parse(this.#game.seek(moves));
  }
}
