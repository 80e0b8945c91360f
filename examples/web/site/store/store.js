// The owner of all that outlasts a reload: settings, and one entry for each deal.
// A change is always made to what is stored at that moment, and only to the fields that it names.

import { Entries } from "./entries.js";
import { dealOf, parse, parseProgress, parseSettings } from "./formats.js";
import { statsOf } from "./stats.js";

/** @import { State } from "../engine.js" */
/** @import { Trouble } from "./entries.js" */
/** @import { Deal, Progress, Settings, Tally } from "./formats.js" */

/** @param {string} name @param {string} deal */
const entryName = (name, deal) => `deal/${name}/${deal}`;

/** The moves played, then those undone. @param {Deal} deal */
const lineOf = ({ state }) => (state ? [...state.moves, ...state.undone] : []);

/** Whether one deal has every move of another. @param {Deal} deal @param {Deal} other */
function includes(deal, other) {
  const line = lineOf(deal);
  return lineOf(other).every((move, index) => move === line[index]);
}

/** @param {Tally} a @param {Tally} b */
const greater = (a, b) => ({ played: Math.max(a.played, b.played), won: Math.max(a.won, b.won) });

/** @param {State} state */
export const isUntouched = (state) => state.moves.length + state.undone.length === 0;

export class Store {
  #entries;

  /** @param {(trouble: Trouble) => void} report Hears of each trouble every time that it is met. */
  constructor(report) {
    this.#entries = new Entries(parse, report);
    this.#tidy();
  }

  /** @param {() => void} listener Hears that another tab may have changed something. */
  watch(listener) {
    const changed = () => {
      this.#tidy();
      listener();
    };
    addEventListener("storage", changed);
    // A page that the Back button brings back has missed those events.
    addEventListener("pageshow", ({ persisted }) => persisted && changed());
  }

  /** @returns {Settings} */
  get settings() {
    return this.#entries.read("settings") ?? parseSettings({});
  }

  /** @param {Partial<Settings>} changes */
  changeSettings(changes) {
    this.#entries.write("settings", { ...this.settings, ...changes });
  }

  /** @param {string} name @param {string} deal @returns {Deal | undefined} */
  deal(name, deal) {
    return this.#entries.read(entryName(name, deal));
  }

  /** The latest first. @param {string} [name] Of this game only. @returns {Deal[]} */
  deals(name) {
    const names = this.#entries.names(name ? entryName(name, "") : "deal/");
    const deals = names.flatMap((entry) => this.#entries.read(entry) ?? []);
    return deals.sort((a, b) => b.progress.at - a.progress.at);
  }

  /** @param {State} state */
  progress(state) {
    return this.deal(state.about.name, dealOf(state))?.progress ?? parseProgress({});
  }

  /** @param {State} state @param {Partial<Progress>} changes */
  changeProgress(state, changes) {
    this.#entries.write(entryName(state.about.name, dealOf(state)), { ...this.progress(state), ...changes });
  }

  /** Drops a deal's moves. What it adds to the statistics stays. @param {State} state */
  forget(state) {
    const { played, won, tallied, begun, at, wonIn, helped } = this.progress(state);
    const name = entryName(state.about.name, dealOf(state));
    if (played) this.#entries.write(name, { played, won, tallied, begun, at, wonIn, helped });
    else this.#entries.remove(name);
  }

  /**
   * Makes a deal its game's latest, and forgets the others that have no play left to lose.
   * @param {State} state
   */
  moveOnTo(state) {
    for (const { deal, state: other } of this.deals(state.about.name)) {
      if (other && deal !== dealOf(state) && (other.status === "won" || isUntouched(other))) this.forget(other);
    }
    this.changeSettings({ game: state.about.name });
  }

  /** @param {string} name */
  stats(name) {
    const tallies = this.#tallies().filter((tally) => tally.name === name);
    return statsOf(this.deals(name), tallies);
  }

  /** The games that have a deal or a tally. */
  gameNames() {
    return [...new Set([...this.deals(), ...this.#tallies()].map(({ name }) => name))];
  }

  countAside() {
    return this.#entries.countAside();
  }

  /** Everything, as the text of a file. */
  export() {
    return JSON.stringify(this.#entries.dump(), null, 2);
  }

  /** Adds an export to what is here, and tells whether the text was one. @param {string} file */
  import(file) {
    let entries;
    try {
      entries = Entries.undump(JSON.parse(file));
    } catch {
      return false;
    }
    for (const { name, text } of entries ?? []) {
      const { value } = this.#entries.inspect(name, text);
      if (value === undefined) this.#entries.keepUnread(name, text);
      else if (name === "settings") this.changeSettings(value);
      else if (name.startsWith("stats/")) this.#entries.write(name, greater(value, this.#entries.read(name) ?? value));
      else this.#merge(value);
    }
    return entries !== undefined;
  }

  /** @returns {(Tally & { name: string })[]} */
  #tallies() {
    return this.#entries.names("stats/").flatMap((name) => this.#entries.read(name) ?? []);
  }

  /** Moves each `game` entry, and each deal under another name of its game, to where it is looked for. */
  #tidy() {
    for (const name of [...this.#entries.names("game/"), ...this.#entries.names("deal/")]) {
      /** @type {Deal | undefined} */
      const found = this.#entries.read(name);
      if (found && name !== entryName(found.name, found.deal) && this.#merge(found)) this.#entries.remove(name);
    }
  }

  /**
   * Joins a deal with the stored one. If their moves have parted ways, the older is set aside.
   * Tells whether all is safely stored.
   * @param {Deal} incoming
   */
  #merge(incoming) {
    const name = entryName(incoming.name, incoming.deal);
    const present = this.deal(incoming.name, incoming.deal) ?? incoming;
    const [newer, older] = incoming.progress.at > present.progress.at ? [incoming, present] : [present, incoming];
    const olderGoesFurther = includes(older, newer) && !includes(newer, older);
    const [kept, other] = olderGoesFurther ? [older, newer] : [newer, older];
    const isSafe =
      includes(kept, other) || this.#entries.setAside(name, JSON.stringify(other.progress));
    const [a, b] = [kept.progress, other.progress];
    const joined = { played: a.played || b.played, won: a.won || b.won, wonIn: a.wonIn ?? b.wonIn };
    return this.#entries.write(name, { ...a, ...joined, tallied: greater(a.tallied, b.tallied) }) && isSafe;
  }
}
