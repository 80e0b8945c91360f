// Picking a card up and putting it down: by dragging, by two taps, or by keys.

import { byId } from "./dom.js";
import { face } from "./engine.js";
import { announce } from "./messages.js";
import { cardsIn, pileElement, slide } from "./table.js";

/** @import { Action, Pile, PileId } from "./engine.js" */
/** @import { Table } from "./table.js" */

/** A press that moves further than this, in pixels, is a drag. */
const SLOP = 6;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const root = byId("table", HTMLElement);

export class Hand {
  /** The pile whose top is picked up. @type {Pile | undefined} */
  #held;
  /** @type {{ pile: Pile, card: HTMLElement, pointer: number, x: number, y: number, isDrag: boolean } | undefined} */
  #press;
  /** Whether the click that the browser sends next is only the end of a drag. */
  #hasDragged = false;
  #game;

  /** @param {{ table: () => Table, targets: (pile: PileId) => PileId[], act: (action: Action) => void }} game */
  constructor(game) {
    this.#game = game;
    root.addEventListener("click", (event) => this.#tap(event));
    root.addEventListener("keydown", (event) => this.#key(event));
    root.addEventListener("pointerdown", (event) => this.#down(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", () => this.#press?.isDrag && this.putBack());
    // The table is one stop for the Tab key, at the pile last used.
    root.addEventListener("focusin", ({ target }) => {
      for (const pile of root.querySelectorAll("button")) pile.tabIndex = pile === target ? 0 : -1;
    });
  }

  /** Lets go of any card, which returns to its pile. */
  putBack() {
    const dragged = this.#press?.isDrag && this.#press.card;
    const seen = dragged && dragged.getBoundingClientRect();
    this.#held = this.#press = undefined;
    this.#game.table().mark("held", []);
    this.#game.table().mark("target", []);
    if (dragged && seen && dragged.style.transform) slide(dragged, seen);
  }

  /** @param {Pile} pile */
  #pickUp(pile) {
    const [table, targets] = [this.#game.table(), this.#game.targets(pile.id)];
    this.#held = pile;
    table.mark("held", [pile.id]);
    table.mark("target", targets);
    const places = targets.map((id) => table.nameOf(id)).join(", ");
    announce(`Holding the ${face(pile.cards[pile.cards.length - 1]).name}. It fits ${places ? `on ${places}` : "nowhere"}.`);
  }

  /** @param {Pile | undefined} onto */
  #drop(onto) {
    const from = this.#held;
    if (from && onto && onto !== from) this.#game.act({ drag: { from: from.id, count: 1, to: onto.id } });
    else if (from) announce("Put back.");
    this.putBack();
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    // A click from the keyboard has no count.
    if (this.#hasDragged && event.detail > 0) return;
    const pile = this.#game.table().pileAt(event.target);
    if (this.#held) this.#drop(pile);
    else if (pile?.cards.length) this.#pickUp(pile);
    else if (pile) this.#game.act({ tap: pile.id });
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || event.button !== 0) return;
    const pile = this.#game.table().pileAt(event.target);
    const card = pile?.cards.length ? cardsIn(pileElement(pile.id)).at(-1) : undefined;
    this.#hasDragged = false;
    this.#press = pile && card && { pile, card, pointer: event.pointerId, x: event.pageX, y: event.pageY, isDrag: false };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId || event.buttons === 0) return;
    const [x, y] = [event.pageX - press.x, event.pageY - press.y];
    if (!press.isDrag && Math.hypot(x, y) > SLOP) {
      press.isDrag = this.#hasDragged = true;
      press.card.getAnimations().forEach((animation) => animation.cancel());
      this.#pickUp(press.pile);
    }
    if (press.isDrag) press.card.style.transform = `translate(${x}px, ${y}px)`;
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    if (!press.isDrag) {
      this.#press = undefined;
      return;
    }
    // A card lands under the pointer, or else under its own middle; a pile that it fits comes first.
    const { x, y, width, height } = press.card.getBoundingClientRect();
    const under = [...document.elementsFromPoint(event.clientX, event.clientY), ...document.elementsFromPoint(x + width / 2, y + height / 2)];
    const piles = under.filter((element) => element.matches(".pile"));
    this.#drop(this.#game.table().pileAt(piles.find((pile) => pile.matches(".target")) ?? piles[0]));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.key === "Escape") this.#drop(undefined);
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const piles = [...root.querySelectorAll("button")];
    const here = event.target.getBoundingClientRect();
    const distance = (/** @type {Element} */ pile) => {
      const { x, y } = pile.getBoundingClientRect();
      return Math.sign(y - here.y) === arrow[1] ? Math.abs(y - here.y) * 100 + Math.abs(x - here.x) : Infinity;
    };
    const next = arrow[0]
      ? piles.at((piles.indexOf(event.target) + arrow[0]) % piles.length)
      : piles.filter((pile) => distance(pile) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
    next?.focus();
  }
}
