// Draws the piles, and moves their cards as the steps say.

import { byId, count, make, sentence } from "./dom.js";
import { face } from "./engine.js";
import { bestShape, sizes } from "./layout.js";

/** @import { PileId, State, Step } from "./engine.js" */

const root = byId("table", HTMLElement);
const room = /** @type {HTMLElement} */ (root.parentElement);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {PileId} id */
const keyOf = ({ kind, index }) => `${kind}-${index}`;

/** @param {PileId} id */
const isSpread = (id) => id.kind === "tableau";

/** @param {PileId} id */
export const pileElement = (id) => byId(keyOf(id), HTMLButtonElement);

/** @param {Element} pile @returns {HTMLElement[]} From the base up. */
export const cardsIn = (pile) => [.../** @type {NodeListOf<HTMLElement>} */ (pile.querySelectorAll(".card"))];

/** @param {HTMLElement} element @param {string | null} card Null for its back. */
export function paint(element, card) {
  const shown = card ? face(card) : null;
  element.className = shown ? `card ${shown.suit} ${shown.color}` : "card down";
  element.role = shown && "img";
  element.ariaLabel = shown && shown.name;
  element.replaceChildren(shown ? make("b", { textContent: shown.rank }) : "");
  return element;
}

/**
 * Slides a card to its place from where it was seen.
 * @param {HTMLElement} card @param {DOMRect} from @param {number} [delay]
 */
export function slide(card, from, delay = 0) {
  card.style.transform = "";
  card.getAnimations().forEach((animation) => animation.cancel());
  if (calm.matches) return;
  const to = card.getBoundingClientRect();
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
  card.animate({ transform: [start, "none"], zIndex: [2, 2] }, { duration: 280, delay, easing: "ease-out", fill: "backwards" });
}

export class Table {
  /** The most cards that a pile has needed room for in this deal. */
  #depth = 1;
  /** The depth that the rows are planned for. Piles keep their places; if they outgrow it, the cards shrink. */
  #planned = 1;
  /** @type {State} */
  state;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
    const [tray, tableau] = [make("div", { className: "tray" }), make("div", { className: "tableau" })];
    for (const pile of state.piles) {
      const element = make("button", { id: keyOf(pile.id), className: "pile", tabIndex: pile === state.piles[0] ? 0 : -1 });
      const cards = [...Array(pile.face_down).fill(null), ...pile.cards];
      element.append(make("span", { className: "label" }), ...cards.map((card) => paint(make("span"), card)));
      (isSpread(pile.id) ? tableau : tray).append(element);
    }
    root.replaceChildren(tray, tableau);
    // An even share of the pack, and more while cards have yet to come.
    const share = Math.ceil(cardsIn(root).length / tableau.childElementCount);
    [this.#depth, this.#planned] = state.hidden > 0 ? [share + 3, share + 7] : [share, share];
    this.#refresh();
  }

  /** @param {Step[]} steps @param {State} state */
  advance(steps, state) {
    /** @type {Map<HTMLElement, DOMRect>} */
    const moved = new Map();
    for (const step of steps) {
      if ("moved" in step) {
        const { card, from, to, shown } = step.moved;
        const element = cardsIn(pileElement(from.pile))[from.index];
        if (!moved.has(element)) moved.set(element, element.getBoundingClientRect());
        element.remove();
        const pile = pileElement(to.pile);
        pile.insertBefore(paint(element, shown ? card : null), cardsIn(pile)[to.index] ?? null);
      } else {
        const cards = cardsIn(pileElement(step.turned.pile));
        const down = cards.filter((card) => card.matches(".down")).length;
        paint(cards[step.turned.card ? down - 1 : down], step.turned.card);
      }
    }
    this.state = state;
    this.#refresh();
    [...moved].forEach(([card, from], order) => slide(card, from, (order * 240) / Math.max(moved.size, 2)));
  }

  /** Sizes the cards to the room that there is. */
  fit() {
    const piles = this.state.piles.filter((pile) => isSpread(pile.id));
    this.#depth = Math.max(this.#depth, ...piles.map((pile) => pile.face_down + pile.cards.length));
    const space = { width: room.clientWidth, height: room.clientHeight };
    const shape = bestShape(space, piles.length, this.#planned);
    const { width, strip, gap } = sizes(space, shape, this.#depth);
    const style = { w: `${width}px`, strip: `${strip}px`, gap: `${gap}px`, columns: shape.columns, depth: this.#depth };
    for (const [name, value] of Object.entries(style)) root.style.setProperty(`--${name}`, String(value));
    root.classList.toggle("stacked", shape.stacked);
  }

  /** The pile that an element is part of. @param {EventTarget | null} target */
  pileAt(target) {
    const key = target instanceof Element ? target.closest(".pile")?.id : undefined;
    return this.state.piles.find((pile) => keyOf(pile.id) === key);
  }

  /** "pile 3" or "the stock". @param {PileId} id */
  nameOf(id) {
    return this.state.names[this.state.piles.findIndex((pile) => keyOf(pile.id) === keyOf(id))];
  }

  /** Marks these piles, and no others. @param {"held" | "target" | "hinted"} mark @param {PileId[]} ids */
  mark(mark, ids) {
    for (const pile of root.querySelectorAll(`.${mark}`)) pile.classList.remove(mark);
    for (const id of ids) pileElement(id).classList.add(mark);
  }

  #refresh() {
    for (const { id, cards, face_down } of this.state.piles) {
      const element = pileElement(id);
      const all = cardsIn(element);
      all.forEach((card, place) => card.style.setProperty("--place", String(place)));
      element.children[0].textContent = isSpread(id) ? String(id.index + 1) : `${id.kind} ${all.length}`;
      const parts = cards.map((card) => face(card).name).reverse();
      if (face_down > 0) parts.push(`${count(face_down, "card")} face down`);
      element.ariaLabel = sentence(`${this.nameOf(id)}: ${parts.join(", on ") || "empty"}`);
    }
    this.fit();
  }
}
