// One pile on the screen: its label, its cards, and a button where its top comes to rest.

import { make } from "../dom.js";
import { capitalised, pileInWords } from "../words.js";
import { makeCard } from "./card.js";
import { facesOf, inSight, isCovered, liesOver, offsets, spreadOffsets, stripOf } from "./fan.js";

/** @import { Pile } from "patience-js" */
/** @import { Layout, Point, Size, Spot } from "./layout.js" */

/** @typedef {Point & Size} Box In the table's own pixels. */

/** @param {Box} box @param {Point} point */
export function distance({ x, y, width, height }, point) {
  return Math.hypot(Math.max(x - point.x, 0, point.x - x - width), Math.max(y - point.y, 0, point.y - y - height));
}

/** @param {Pile} pile */
function labelOf({ kind, number, faceDown, cards }) {
  if (kind === "tableau") return String(number);
  const size = faceDown + cards.length;
  if (kind === "stock") return `Stock ${size}`;
  return kind === "cell" || (kind === "reserve" && number === 1) || kind === "discard" ? capitalised(kind) : "";
}

export class PileView {
  element = make("div", { className: "pile" });
  #label = make("span", { className: "label", ariaHidden: "true" });
  /** From the base up. @type {HTMLElement[]} */
  cards = [];
  /** Where they lie once they have landed. An empty pile has one, for its place. @type {Box[]} */
  boxes = [];
  /** The same while it is not spread out. @type {Box[]} */
  gathered = [];
  /** Whether it is too long for its room, so that some face-up cards cannot be read unless it is spread out. */
  isCrowded = false;
  isCovered = false;
  /** Whether it is part of a pyramid or the like. It then leaves no mark when empty. */
  #isCovering;

  /** @param {Pile} pile @param {Pile[]} all */
  constructor(pile, all) {
    this.pile = pile;
    this.#isCovering = all.some((other) => liesOver(pile, other) || liesOver(other, pile));
    this.button = make("button", { id: pile.id, className: "top", tabIndex: -1, ariaPressed: "false" });
    this.element.classList.add(pile.kind, `fan-${pile.fan}`);
    this.element.append(this.#label, this.button);
    this.#label.hidden = this.#isCovering || pile.overlaps;
    this.update(pile, all);
  }

  /** The uncovered card, if it is face up. */
  get top() {
    return this.pile.cards.length > 0 ? this.cards.at(-1) : undefined;
  }

  /** Where its top lies at rest. */
  get box() {
    return this.boxes[this.boxes.length - 1];
  }

  get isGone() {
    return this.#isCovering && this.cards.length === 0;
  }

  /** How many cards a press takes hold of, from the one under it to the top; or 0 if it misses. @param {Point} point */
  countAt(point) {
    const index = this.isGone ? -1 : this.boxes.findLastIndex((box) => distance(box, point) === 0);
    if (index < 0) return 0;
    return inSight(this.pile.fan) === Infinity ? this.boxes.length - index : 1;
  }

  /** Whether the card so many from the top is face up and cannot be read. @param {number} count */
  isClosed(count) {
    return this.isCrowded && this.cards.at(-count)?.matches(".closed") === true;
  }

  /** Keeps the cards that are right, and draws the others anew. @param {Pile} pile @param {Pile[]} all */
  update(pile, all) {
    const wanted = facesOf(pile);
    const wrong = this.cards.findIndex((card, index) => (card.dataset.card ?? null) !== wanted[index]);
    if (wrong >= 0) for (const card of this.cards.splice(wrong)) card.remove();
    const added = wanted.slice(this.cards.length).map(makeCard);
    this.cards.push(...added);
    this.button.before(...added);
    this.cards.forEach((card) => card.classList.toggle("uppermost", card === this.cards.at(-1)));
    this.pile = pile;
    this.element.classList.toggle("gone", this.isGone);
    this.isCovered = isCovered(pile, all);
    this.element.classList.toggle("covered", this.isCovered);
    this.button.ariaLabel = pileInWords(pile, all);
    this.#label.textContent = labelOf(pile);
  }

  /** @param {Spot} spot @param {Layout} layout @param {boolean} wantsSpread */
  place(spot, layout, wantsSpread) {
    const { fan, faceDown } = this.pile;
    const { least, usual } = stripOf(fan, layout);
    /** How much shows of each card. @param {Point[]} points */
    const strips = (points) => points.map(({ x, y }, index) => (index + 1 < points.length ? Math.hypot(points[index + 1].x - x, points[index + 1].y - y) : Infinity));
    /** @param {Point[]} points */
    const boxes = (points) => (points.length > 0 ? points : [{ x: 0, y: 0 }]).map(({ x, y }) => ({ x: spot.x + x, y: spot.y + y, ...layout.card }));
    /** @param {HTMLElement} element @param {Point} point */
    const put = (element, { x, y }) => Object.assign(element.style, { left: `${x}px`, top: `${y}px` });

    const gathered = offsets(this.pile, spot, layout);
    const isFanned = inSight(fan) === Infinity;
    this.isCrowded = isFanned && strips(gathered).slice(faceDown).some((strip) => strip < least - 1);
    const points = wantsSpread && this.isCrowded ? spreadOffsets(this.pile, spot, layout) : gathered;
    this.element.classList.toggle("spread", points !== gathered);
    put(this.element, spot);
    put(this.button, points.at(-1) ?? { x: 0, y: 0 });
    strips(points).forEach((strip, index) => {
      const card = this.cards[index];
      put(card, points[index]);
      // The card under the top is seen whole while the top is carried.
      card.classList.toggle("closed", index < points.length - 2 && strip < least - 1);
      card.classList.toggle("narrow", isFanned && strip < usual - 1);
    });
    const narrowest = Math.min(usual, ...strips(points).slice(faceDown));
    this.element.style.setProperty("--letters", `${Math.max(12, narrowest * (fan === "down" ? 1.08 : 0.9))}px`);
    this.boxes = boxes(points);
    this.gathered = boxes(gathered);
  }

  /** @param {{ held: number, isTarget: boolean }} marks So many cards are `held`. */
  mark({ held, isTarget }) {
    this.#markTop("held", held);
    this.element.classList.toggle("target", isTarget);
    this.button.ariaPressed = String(held > 0);
    if (isTarget) this.button.setAttribute("aria-describedby", "fits-here");
    else this.button.removeAttribute("aria-describedby");
  }

  /** Marks so many cards as advised, or the place of an empty pile. @param {number} count */
  markAdvised(count) {
    this.#markTop("advised", count);
    this.element.classList.toggle("hinted", count > 0);
  }

  /** Shows whether a tap would do anything, as it does on an empty stock that can go round again. @param {boolean} canTap */
  markTap(canTap) {
    this.element.classList.toggle("can-tap", canTap);
    this.#label.textContent = canTap && this.cards.length === 0 ? "Redeal" : labelOf(this.pile);
  }

  /** @param {string} mark @param {number} count */
  #markTop(mark, count) {
    this.cards.forEach((card, index) => card.classList.toggle(mark, index >= this.cards.length - count));
  }
}
