// One pile on the screen: its label, its cards, and a button where its top comes to rest.
// The button alone stands for the pile, so covered cards and bare felt cannot be taken for the top.

import { make } from "../dom.js";
import { makeCard } from "./card.js";
import { fan } from "./layout.js";

/** @import { Pile, PileId } from "../engine.js" */
/** @import { Layout, Spot } from "./layout.js" */

/** @param {PileId} id */
export const keyOf = ({ kind, index }) => `${kind}-${index}`;

/** @param {PileId} id */
export const isSpread = (id) => id.kind === "tableau";

export class PileView {
  element = make("div", { className: "pile" });
  #label = make("span", { className: "label", ariaHidden: "true" });
  /** From the base up. @type {HTMLElement[]} */
  cards = [];

  /** @param {Pile} pile */
  constructor(pile) {
    this.pile = pile;
    this.button = make("button", { id: keyOf(pile.id), className: "top", tabIndex: -1, ariaPressed: "false" });
    this.element.classList.add(pile.id.kind);
    this.element.append(this.#label, this.button);
    this.update(pile);
  }

  /** The card that can be picked up, if there is one. */
  get top() {
    return this.pile.cards.length > 0 ? this.cards.at(-1) : undefined;
  }

  /** Where its top lies when at rest, in the window. */
  get box() {
    return this.button.getBoundingClientRect();
  }

  /** Keeps the cards that are right, and draws the others anew. @param {Pile} pile */
  update(pile) {
    /** @type {(string | null)[]} */
    const wanted = [...Array(pile.faceDown).fill(null), ...pile.cards];
    const wrong = this.cards.findIndex((card, index) => (card.dataset.card ?? null) !== wanted[index]);
    if (wrong >= 0) for (const card of this.cards.splice(wrong)) card.remove();
    const added = wanted.slice(this.cards.length).map(makeCard);
    this.cards.push(...added);
    this.button.before(...added);
    this.cards.forEach((card) => card.classList.toggle("uppermost", card === this.cards.at(-1)));
    this.pile = pile;
    this.button.ariaLabel = pile.words;
    this.#label.textContent = isSpread(pile.id) ? String(pile.id.index + 1) : `Stock ${wanted.length}`;
  }

  /** @param {Spot} spot @param {Layout} layout */
  place({ x, y, reach }, layout) {
    // A squared pile gets its thickness from a slight offset.
    const squared = () => this.cards.map((_, index) => Math.round((index * layout.card.width) / 700));
    const offsets = isSpread(this.pile.id) ? fan(this.cards.length, layout.strip, reach) : squared();
    this.element.style.left = `${x}px`;
    this.element.style.top = `${y}px`;
    this.cards.forEach((card, index) => {
      card.style.top = `${offsets[index]}px`;
      // The card under the top is seen whole while the top is carried.
      const isDeep = index < offsets.length - 2;
      card.classList.toggle("closed", isDeep && offsets[index + 1] - offsets[index] < layout.strip * 0.6);
    });
    this.button.style.top = `${offsets.at(-1) ?? 0}px`;
  }

  /** @param {{ isHeld: boolean, isTarget: boolean }} marks */
  mark({ isHeld, isTarget }) {
    this.element.classList.toggle("held", isHeld);
    this.element.classList.toggle("target", isTarget);
    this.button.ariaPressed = String(isHeld);
    if (isTarget) this.button.setAttribute("aria-describedby", "fits-here");
    else this.button.removeAttribute("aria-describedby");
  }
}
