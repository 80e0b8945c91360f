// Chooses which deal comes on the table.

import { about, Game } from "./engine.js";
import { Session } from "./session.js";
import { ask } from "./solver.js";
import { isUntouched } from "./store/store.js";

/** @import { Play } from "./play.js" */
/** @import { Store } from "./store/store.js" */

export const randomDeal = () => String(crypto.getRandomValues(new Uint32Array(1))[0] % 1e9);

/** The date, with four zeros so that the hunt for a winnable deal stays clear of tomorrow's. */
export function todaysDeal() {
  const now = new Date();
  return `${now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate()}0000`;
}

/**
 * The deal of a game that was last on a table, if its moves are kept.
 * @param {Store} store @param {string} name
 */
export function latestGame(store, name) {
  const latest = store.deals(name).find(({ state }) => state);
  return latest && Game.load(latest.progress.save);
}

export class Dealer {
  #store;
  #play;

  /** @param {Store} store @param {Play} play */
  constructor(store, play) {
    this.#store = store;
    this.#play = play;
  }

  /** Opens exactly this deal, where it was left. @param {Game} game @param {string} [difficulty] */
  open(game, difficulty) {
    this.#play.follow();
    this.#play.session.keepTime();
    this.#play.open(new Session(this.#store, game, { afresh: true, difficulty }));
  }

  /**
   * Opens the first deal from a number on that suits the settings. The table stays as it is meanwhile.
   * @param {string} from @param {string} name
   */
  find(from, name = this.#play.session.state.about.name) {
    const { winnableOnly, difficulty } = this.#store.settings;
    if (!winnableOnly && !difficulty) return this.open(Game.deal(name, from));
    const meanwhile = `Looking for a deal of ${about(name).title} that is ${difficulty || "winnable"}…`;
    ask({ ask: "findDeal", game: name, from, difficulty }, meanwhile, (deal) => {
      this.open(Game.deal(name, deal), difficulty);
    });
  }

  /**
   * Goes to another game: to its deal that is under way, or else to one that suits the settings.
   * @param {string} name
   */
  switchTo(name) {
    const game = latestGame(this.#store, name);
    const state = game?.state();
    if (!game || !state || state.status === "won") this.find(randomDeal(), name);
    else if (isUntouched(state) && state.deal !== null) this.find(state.deal, name);
    else this.open(game);
  }

  /** Replaces a deal that is untouched, unless it suits the settings. */
  reconsider() {
    const { state } = this.#play.session;
    if (isUntouched(state) && state.deal !== null) this.find(state.deal);
  }
}
