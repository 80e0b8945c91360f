// What each kind of entry holds. docs/web.md describes the same for a reader of the storage.

import { about, Game } from "../engine.js";

/** @import { State } from "../engine.js" */
/** @import { Json } from "./entries.js" */

/**
 * @typedef {object} Settings
 * @property {string} game The one that was last on a table.
 * @property {boolean} winnableOnly
 * @property {string} difficulty Empty for any.
 * @property {boolean} fourColours
 * @property {boolean} hideTimer
 */

/** @typedef {{ played: number, won: number }} Tally */

/**
 * Moves that are advised.
 * @typedef {object} Plan
 * @property {number} from How many moves are played before the first of them.
 * @property {string[]} line Those that are played, then those that are advised.
 */

/**
 * All that is stored about one deal of one game.
 * @typedef {object} Progress
 * @property {object | null} save Null once the moves are no longer wanted.
 * @property {boolean} played
 * @property {boolean} won
 * @property {Tally} tallied What a `stats` entry already counts of this deal.
 * @property {number} begun When its first move was made, in milliseconds since 1970.
 * @property {number} at When it was last opened or changed.
 * @property {number} seconds On its timer.
 * @property {number | null} wonIn The seconds that its first win took.
 * @property {boolean} helped Whether a winning line was shown.
 * @property {number | null} finish After how many moves the game played itself out.
 * @property {Plan | null} rescue What a review advised.
 * @property {string} difficulty Empty if it was not dealt by difficulty.
 */

/** @typedef {{ name: string, deal: string, progress: Progress, state: State | null }} Deal */

export const DIFFICULTIES = ["easy", "medium", "hard", "expert"];

/** @param {unknown} value @returns {value is number} */
const isAmount = (value) => typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER;

/** @param {unknown} value @returns {value is number} */
const isCount = (value) => isAmount(value) && Number.isInteger(value);

/** @param {unknown} value */
const difficulty = (value) => DIFFICULTIES.find((known) => known === value) ?? "";

/** Keys that this page does not know are kept, here and in a deal. @param {Json} json @returns {Settings} */
export function parseSettings(json) {
  return {
    ...json,
    game: about(json.game ?? "triple-fourteens").name,
    winnableOnly: json.winnableOnly === true,
    difficulty: difficulty(json.difficulty),
    fourColours: json.fourColours === true,
    hideTimer: json.hideTimer === true,
  };
}

/** @param {Json} json @returns {Tally} */
function parseTally({ played, won }) {
  if (!isCount(played) || !isCount(won)) throw new Error("the counts are not whole numbers");
  return { played, won };
}

/** @param {Json} json @returns {Progress} */
export function parseProgress(json) {
  const hasRescue = isCount(json.rescue?.from) && Array.isArray(json.rescue.line);
  return {
    ...json,
    save: json.save ?? null,
    played: json.played === true || json.won === true,
    won: json.won === true,
    tallied: parseTally(json.tallied ?? { played: 0, won: 0 }),
    begun: isAmount(json.begun) ? json.begun : 0,
    at: isAmount(json.at) ? json.at : 0,
    seconds: isAmount(json.seconds) ? json.seconds : 0,
    wonIn: isAmount(json.wonIn) ? json.wonIn : null,
    helped: json.helped === true,
    finish: isCount(json.finish) ? json.finish : null,
    rescue: hasRescue ? json.rescue : null,
    difficulty: difficulty(json.difficulty),
  };
}

/** A game that began from a position has no number. @param {State} state */
export const dealOf = (state) => state.deal ?? "position";

/** @param {string} name @param {string | undefined} deal @param {Json} json @returns {Deal} */
function parseDeal(name, deal, json) {
  const progress = parseProgress(json);
  const state = progress.save ? Game.load(progress.save).state() : null;
  const found = { name: about(name).name, deal: deal ?? dealOf(/** @type {State} */ (state)), progress, state };
  if (state && (state.about.name !== found.name || dealOf(state) !== found.deal)) {
    throw new Error("the save is of another deal");
  }
  return found;
}

/**
 * Throws if the entry is damaged. A kind that is unknown gives undefined.
 * @param {string} name @param {Json} json
 */
export function parse(name, json) {
  const [kind, game, deal] = name.split("/");
  switch (kind) {
    case "settings":
      return parseSettings(json);
    case "stats":
      return { name: about(game).name, ...parseTally(json) };
    case "deal":
      return parseDeal(game, deal, json);
    case "game":
      return parseDeal(game, undefined, { ...json, tallied: { played: json.played ? 1 : 0, won: json.won ? 1 : 0 } });
    default:
      return undefined;
  }
}
