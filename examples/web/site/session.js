// One deal being played, kept in step with its stored entry.

import { Clock } from "./clock.js";
import { Game } from "./engine.js";
import { isUntouched } from "./store/store.js";

/** @import { Change } from "./engine.js" */
/** @import { Progress } from "./store/formats.js" */
/** @import { Store } from "./store/store.js" */

export class Session {
  #store;
  clock = new Clock();

  /**
   * Takes up the stored game of the same deal, if there is one.
   * @param {Store} store @param {Game} game
   * @param {{ afresh?: boolean, difficulty?: string }} [options] `afresh` starts a deal again if it lies won.
   */
  constructor(store, game, { afresh = false, difficulty } = {}) {
    this.#store = store;
    this.game = game;
    this.state = game.state();
    const stored = this.progress.save && Game.load(this.progress.save);
    if (stored && !(afresh && stored.state().status === "won")) this.#adopt(stored);
    else store.changeProgress(this.state, { seconds: 0, finish: null, rescue: null });
    this.#keep(difficulty ? { difficulty } : {});
    store.moveOnTo(this.state);
  }

  get progress() {
    return this.#store.progress(this.state);
  }

  /** Takes up what another tab has stored, and tells whether that was anything new. */
  follow() {
    const { save, seconds } = this.progress;
    if (seconds > this.clock.seconds) this.#runClock(seconds);
    if (!save || JSON.stringify(save) === JSON.stringify(this.game.save())) return false;
    const [stored, before] = [Game.load(save), JSON.stringify(this.state)];
    this.#adopt(stored);
    return JSON.stringify(this.state) !== before;
  }

  /**
   * Plays a move, and then the rest of the game if that needs no choice.
   * @param {string} move @returns {Change}
   */
  play(move) {
    const change = this.game.play(move);
    const played = this.state.moves.length + 1;
    const rest = this.game.finish();
    this.#keep({ finish: rest ? played : null });
    if (!rest) return change;
    return { steps: [...change.steps, ...rest.steps], words: `${change.words} ${rest.words}`, news: "" };
  }

  /** How many moves are left by an undo. A finish that played itself out goes as one. */
  get afterUndo() {
    const played = this.state.moves.length;
    return Math.max(0, Math.min(played - 1, this.progress.finish ?? played));
  }

  /** How many moves are played after a redo. */
  get afterRedo() {
    const { moves, undone } = this.state;
    return moves.length + (moves.length === this.progress.finish ? undone.length : Math.min(1, undone.length));
  }

  /** @param {number} moves */
  seek(moves) {
    const change = this.game.seek(moves);
    this.#keep({});
    return change;
  }

  /**
   * Stores something about the deal, and leaves its moves as they are stored.
   * @param {Partial<Progress>} changes
   */
  note(changes) {
    if (this.progress.save) this.#store.changeProgress(this.state, changes);
  }

  /** Stores the time, and stops or starts the clock as the tab's visibility asks. */
  keepTime() {
    this.#runClock(this.clock.seconds);
    if (this.clock.seconds > this.progress.seconds) this.note({ seconds: this.clock.seconds });
  }

  /** @param {Game} game */
  #adopt(game) {
    this.game = game;
    this.state = game.state();
    this.#runClock(this.progress.seconds);
  }

  /** @param {number} seconds */
  #runClock(seconds) {
    this.clock.update(this.state.status === "playing" && !isUntouched(this.state), seconds);
  }

  /**
   * A deal counts as played from its first move, and its first win sets its time.
   * @param {Partial<Progress>} changes
   */
  #keep(changes) {
    this.state = this.game.state();
    const [progress, now, seconds] = [this.progress, Date.now(), this.clock.seconds];
    this.#runClock(seconds);
    const begins = !progress.played && this.state.moves.length > 0;
    const wins = !progress.won && this.state.status === "won";
    this.#store.changeProgress(this.state, {
      save: this.game.save(),
      at: now,
      seconds,
      ...(begins && { played: true, begun: now }),
      ...(wins && { won: true, wonIn: progress.helped ? null : seconds }),
      ...changes,
    });
  }
}
