// Draws the piles. They are always drawn from the state; animation is laid over that, and may be cut short.

import { byId } from "../dom.js";
import { drawArrow } from "./arrow.js";
import { arrange } from "./layout.js";
import { animateDeal, prepareMoves, stopAll } from "./motion.js";
import { isSpread, keyOf, PileView } from "./pile.js";

/** @import { Action, PileId, State, Step } from "../engine.js" */

/** Where piles grow, so many cards of each get room before it closes up. */
const GROWTH = 4;

const root = byId("table", HTMLElement);

export class Table {
  /** @type {PileView[]} */
  piles = [];
  /** Set by `open`, which comes before all else. */
  state = /** @type {State} */ ({});
  /** The move that the arrow shows. @type {Action | null} */
  #advised = null;

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(root);
  }

  /** Lays out another game. @param {State} state @param {{ isDealt: boolean }} how */
  open(state, { isDealt }) {
    const hadFocus = root.contains(document.activeElement);
    stopAll();
    this.state = state;
    this.#advised = null;
    this.piles = state.piles.map((pile) => new PileView(pile));
    this.piles[0].button.tabIndex = 0;
    // The stock comes first for the arrow keys, as it does on the screen.
    this.piles.sort((a, b) => Number(isSpread(a.pile.id)) - Number(isSpread(b.pile.id)));
    root.replaceChildren(...this.piles.map((pile) => pile.element));
    this.#fit();
    if (hadFocus) this.find(state.piles[0].id)?.button.focus();
    if (isDealt) animateDeal(this.piles);
  }

  /**
   * Shows a later state of the same game, and tells how many milliseconds the cards take to land.
   * @param {State} state @param {Step[][]} steps
   */
  show(state, steps) {
    const animate = prepareMoves(steps, (id) => this.find(id));
    this.state = state;
    for (const pile of state.piles) this.find(pile.id)?.update(pile);
    this.#fit();
    return animate();
  }

  /** Undefined for the discard, which is not drawn. @param {PileId} id */
  find(id) {
    return this.piles.find(({ pile }) => keyOf(pile.id) === keyOf(id));
  }

  /** Marks the piles of a move, with an arrow for its direction. @param {Action | null} action */
  point(action) {
    this.#advised = action;
    const ids = action === null ? [] : "drag" in action ? [action.drag.from, action.drag.to] : [action.tap];
    const piles = ids.flatMap((id) => this.find(id) ?? []);
    for (const pile of this.piles) pile.element.classList.toggle("hinted", piles.includes(pile));
    drawArrow(piles.map((pile) => pile.box));
  }

  #fit() {
    const spread = this.piles.filter(({ pile }) => isSpread(pile.id));
    const hasStock = spread.length < this.piles.length;
    const needs = { hasStock, depths: spread.map(({ pile }) => (hasStock ? GROWTH : pile.dealt)) };
    const layout = arrange({ width: root.clientWidth, height: root.clientHeight }, needs);
    const lengths = { w: layout.card.width, h: layout.card.height, strip: layout.strip, label: layout.label };
    const felt = byId("felt", HTMLElement);
    for (const [name, length] of Object.entries(lengths)) felt.style.setProperty(`--${name}`, `${length}px`);
    felt.classList.toggle("small", layout.isSmall);
    for (const pile of this.piles) pile.place(layout.piles[spread.indexOf(pile)] ?? layout.stock, layout);
    this.point(this.#advised);
  }
}
