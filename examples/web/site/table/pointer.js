// Turns what a mouse, finger or pen does on the table into taps, double taps and drags.

import { byId } from "../dom.js";
import { flyBack, land } from "./motion.js";

/** @import { Hand } from "./hand.js" */
/** @import { Point } from "./layout.js" */
/** @import { PileView } from "./pile.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {boolean} isTouch
 * @property {Point} start
 * @property {PileView | undefined} pile The pile whose top was pressed.
 * @property {boolean} isOnCovered
 * @property {boolean} hasTravelled Whether it has gone too far to be a tap.
 */

/** A press that stays within so many pixels is a tap. */
const SLIDE = 14;
/** Two taps within so many milliseconds are a double tap. */
const DOUBLE = 400;
/** A dragged card lands on a target if it covers this share of it. */
const OVERLAP = 0.2;

const root = byId("table", HTMLElement);

/** @param {DOMRect} box @param {Point} point */
const holds = (box, { x, y }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** The share of a card that another covers. @param {DOMRect} a @param {DOMRect} b */
function overlap(a, b) {
  return Math.max(0, 1 - Math.abs(a.x - b.x) / b.width) * Math.max(0, 1 - Math.abs(a.y - b.y) / b.height);
}

export class Pointer {
  /** @type {Press | undefined} */
  #press;
  /** The card that is drawn under the pointer. @type {HTMLElement | undefined} */
  #carried;
  /** @type {{ pile: PileView, time: number } | undefined} */
  #lastTap;
  /** When a press last ended, until the browser's click for it has come. */
  #releasedAt = -Infinity;
  #hand;
  #table;

  /** @param {Hand} hand @param {Table} table */
  constructor(hand, table) {
    this.#hand = hand;
    this.#table = table;
    root.addEventListener("pointerdown", (event) => this.#down(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#up(event));
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("keydown", () => (this.#releasedAt = -Infinity));
    for (const type of ["pointercancel", "blur", "resize"]) addEventListener(type, () => this.#interrupt());
    document.addEventListener("visibilitychange", () => this.#interrupt());
    addEventListener("contextmenu", (event) => {
      // A finger that rests on a card is not asking for a menu.
      if (this.#press?.isTouch) event.preventDefault();
      else this.#interrupt();
    });
  }

  /** Ends any press, and returns the card that it carried. */
  release() {
    if (this.#carried?.isConnected) flyBack(this.#carried);
    this.#carried?.classList.remove("carried");
    this.#press = this.#carried = this.#lastTap = undefined;
  }

  /** A drag is given up, but a card that was chosen by a tap stays chosen. */
  #interrupt() {
    if (this.#press?.hasTravelled && this.#press.pile?.top) this.#hand.putBack();
    else this.release();
  }

  /** A top is found where it is seen in flight, and where it will land. @param {PointerEvent} event */
  #pileAt(event) {
    const [card, { piles }] = [/** @type {Element} */ (event.target).closest(".card"), this.#table];
    return piles.find((pile) => pile.top === card) ?? piles.find((pile) => holds(pile.box, event));
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || event.button !== 0) return this.#interrupt();
    this.#press = {
      pointer: event.pointerId,
      isTouch: event.pointerType === "touch",
      start: { x: event.x, y: event.y },
      pile: this.#pileAt(event),
      isOnCovered: /** @type {Element} */ (event.target).closest(".card:not(.uppermost)") !== null,
      hasTravelled: false,
    };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    // Another button was pressed, or this one was let go where the page could not see it.
    if (event.buttons !== 1) return this.#interrupt();
    const [x, y] = [event.x - press.start.x, event.y - press.start.y];
    if (!press.hasTravelled && Math.hypot(x, y) > Math.max(SLIDE, (press.pile?.box.width ?? 0) / 4)) {
      press.hasTravelled = true;
      if (press.pile?.top) this.#hand.pickUp(press.pile);
    }
    const card = press.pile?.top;
    if (!card || (!this.#carried && Math.hypot(x, y) < 4)) return;
    land(card);
    this.#carried = card;
    card.classList.add("carried");
    card.style.transform = `translate(${x}px, ${y}px)`;
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press || root.contains(/** @type {Node} */ (event.target))) this.#releasedAt = event.timeStamp;
    if (press?.pointer !== event.pointerId) return;
    if (!press.hasTravelled) return this.#tap(press, event.timeStamp);
    if (!this.#carried) return this.release();
    const onto = this.#landing(this.#carried.getBoundingClientRect(), event);
    // A card that is dropped where it came from stays in hand, as after a tap.
    if (onto === press.pile) this.release();
    else if (onto) this.#hand.drop(onto);
    else this.#hand.putBack();
  }

  /** @param {Press} press @param {number} time */
  #tap({ pile, isOnCovered }, time) {
    const isDouble = pile && this.#lastTap?.pile === pile && time - this.#lastTap.time < DOUBLE;
    this.release();
    if (!pile) return isOnCovered ? this.#hand.chooseCovered() : this.#hand.putBack();
    if (isDouble) return this.#hand.chooseTwice(pile);
    const before = this.#table.state;
    this.#hand.choose(pile);
    // A tap that played a move is not the first half of a double tap.
    if (this.#table.state === before) this.#lastTap = { pile, time };
  }

  /**
   * A target under the pointer, or the one that the card covers most, or any top under the pointer.
   * @param {DOMRect} card @param {Point} pointer
   */
  #landing(card, pointer) {
    const under = this.#table.piles.find((pile) => holds(pile.box, pointer));
    if (under && (this.#hand.targets.includes(under) || under === this.#press?.pile)) return under;
    const covered = this.#hand.targets.filter((pile) => overlap(card, pile.box) >= OVERLAP);
    return covered.sort((a, b) => overlap(card, b.box) - overlap(card, a.box))[0] ?? under;
  }

  /** A click that follows no press comes from a key or from a screen reader. @param {MouseEvent} event */
  #click(event) {
    const followsPress = event.timeStamp - this.#releasedAt < 500;
    this.#releasedAt = -Infinity;
    const pile = this.#table.piles.find(({ button }) => button === event.target);
    if (pile && !followsPress) this.#hand.choose(pile);
  }
}
