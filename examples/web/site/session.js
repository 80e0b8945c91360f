// A game, and how it counts in the player's statistics.

import { Game } from "./engine.js";
import { read, store } from "./storage.js";

/** @typedef {{ played: number, won: number }} Stats */

/** @param {string} name @returns {Stats} */
export function stats(name) {
  const found = read(`stats/${name}`, "tally of wins", ({ played, won }) => {
    if (![played, won].every((count) => Number.isSafeInteger(count) && Number(count) >= 0)) {
      throw new Error("its counts are not whole numbers");
    }
    return { played: Number(played), won: Number(won) };
  });
  return found ?? { played: 0, won: 0 };
}

export class Session {
  /** @param {Game} game @param {{ played: boolean, won: boolean }} counted What it has added to the statistics. */
  constructor(game, counted = { played: false, won: false }) {
    this.game = game;
    this.counted = counted;
    this.state = game.state();
  }

  /** The stored game of this name, if there is one. @param {string} name */
  static resume(name) {
    return read(`game/${name}`, "saved game", ({ save, played, won }) => {
      const session = new Session(Game.load(JSON.stringify(save ?? null)), { played: played === true, won: won === true });
      if (session.state.about.name !== name) throw new Error("it is of another game");
      return session;
    });
  }

  /** Takes note of a change. A deal counts as played at its first move, and as won once at most. */
  update() {
    this.state = this.game.state();
    const { about, moves, status } = this.state;
    const reached = { played: moves > 0, won: status === "won" };
    for (const kind of /** @type {const} */ (["played", "won"])) {
      if (!reached[kind] || this.counted[kind]) continue;
      const tally = stats(about.name);
      store(`stats/${about.name}`, { ...tally, [kind]: tally[kind] + 1 });
      this.counted[kind] = true;
    }
    store(`game/${about.name}`, { save: JSON.parse(this.game.save()), ...this.counted });
  }
}
