// The table in words, for someone who cannot see it.

import { cardInfo } from "patience-js";

import { count } from "./dom.js";
import { MICROSOFT } from "./known.js";
import { inSight, isCovered } from "./table/fan.js";

/** @import { Pile, Score, View } from "patience-js" */

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} deal */
export function dealInWords(deal) {
  if (!/\d/.test(deal)) return "Your table";
  return deal.startsWith(MICROSOFT) ? `Microsoft deal ${deal.slice(MICROSOFT.length)}` : `Deal ${deal}`;
}

/** @param {Score} score */
export const scoreNote = (score) => (score.lowerIsBetter ? "lower is better" : "");

/** All that can be seen of a pile, from the top down. @param {Pile} pile @param {Pile[]} all */
export function pileInWords(pile, all) {
  const seen = pile.cards.slice(-inSight(pile.fan)).reverse();
  const parts = seen.map((card) => cardInfo(card).name);
  if (seen.length < pile.cards.length) parts.push(`${pile.cards.length - seen.length} more`);
  let backs = pile.faceDown;
  for (const { index, card } of pile.buriedFaces.toReversed()) {
    parts.push(`${count(backs - index - 1, "card")} face down`, cardInfo(card).name);
    backs = index;
  }
  if (backs > 0) parts.push(`${count(backs, "card")} face down`);
  return `${capitalised(pile.name)}: ${parts.join(", on ") || "empty"}${isCovered(pile, all) ? ", covered" : ""}.`;
}

/** @param {Pile} pile */
function topInWords({ kind, name, faceDown, cards }) {
  const [top, size] = [cards.at(-1), count(faceDown + cards.length, "card")];
  if (!top) return faceDown > 0 ? `${name} has ${size}` : `${name} is empty`;
  return `${name} ${kind === "stock" ? `has ${size}, and ` : ""}shows the ${cardInfo(top).name}`;
}

/** @param {Pile[]} piles */
function tops(piles) {
  const inPlay = piles.filter(({ kind }) => kind !== "discard");
  return inPlay.map((pile) => `${capitalised(topInWords(pile))}.`).join(" ");
}

/** Every top that is not covered, for a table that is new to the player. @param {View} view */
export const overview = ({ piles }) => tops(piles.filter((pile) => !isCovered(pile, piles)));

/** @param {View} view */
export const redealsInWords = ({ redealsLeft }) => (redealsLeft === null ? "" : `${count(redealsLeft, "redeal")} left`);

/** The cards that were freed, and what the piles that changed show now. @param {View} before @param {View} after */
export function news(before, after) {
  const changed = after.piles.filter((pile, index) => JSON.stringify(pile) !== JSON.stringify(before.piles[index]));
  const freed = after.piles.filter((pile, index) => isCovered(before.piles[index], before.piles) && !isCovered(pile, after.piles));
  const names = freed.flatMap(({ cards }) => cards.slice(-1)).map((card) => `the ${cardInfo(card).name}`);
  return [
    names.length > 0 && `That frees ${names.join(" and ")}.`,
    tops(changed),
    before.redealsLeft !== after.redealsLeft && `${redealsInWords(after)}.`,
  ].filter(Boolean).join(" ");
}
