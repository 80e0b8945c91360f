// The cards that the player holds, whether by tap, drag or key, and what a choice of pile does with them.

import { cardInfo } from "patience-js";

import { announce, dropRemark, remark } from "../messages.js";
import { inSight } from "./fan.js";
import { connectKeys } from "./keys.js";
import { Pointer } from "./pointer.js";

/** @import { PileId } from "patience-js" */
/** @import { Play } from "../play.js" */
/** @import { PileView } from "./pile.js" */

/** @typedef {{ pile: PileView, count: number }} Grip So many cards from the top of a pile. */

/** @param {Grip} grip @param {PileView} to */
const drag = ({ pile, count }, to) => ({ from: pile.pile.id, count, to: to.pile.id });

export class Hand {
  /** @type {Grip | undefined} */
  #held;
  /** Where the held cards fit. @type {PileView[]} */
  targets = [];
  #play;
  #pointer;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    this.#pointer = new Pointer(this, play.table);
    connectKeys(play.table, this);
  }

  get isHolding() {
    return this.#held !== undefined;
  }

  /** Whether cards can be taken in hand. They may still fit nowhere. @param {Grip} grip */
  canLift({ pile, count }) {
    return !pile.isCovered && count <= Math.min(pile.pile.cards.length, this.#play.session.state.info.longestLift);
  }

  /** Whether a pile is a stock that a tap turns, deals or redeals now. @param {PileView} pile */
  canTap({ pile }) {
    try {
      return pile.kind === "stock" && Boolean(this.#play.session.game.moveFor({ tap: pile.id }));
    } catch {
      return false;
    }
  }

  /** A card or a place was tapped. @param {Grip} grip */
  tap(grip) {
    const isHeld = grip.pile === this.#held?.pile && grip.count === this.#held.count;
    if (isHeld) this.#chooseAgain(grip.pile);
    else if (this.#play.isOneTap && !this.targets.includes(grip.pile) && this.#needsNoChoice(grip)) this.playBest(grip);
    else this.#choose(grip);
  }

  /**
   * A key or a screen reader chose a pile. That takes its longest run that fits somewhere, and each
   * further time a shorter one.
   * @param {PileView} pile
   */
  press(pile) {
    const held = pile === this.#held?.pile ? this.#held.count : Infinity;
    const count = this.#movableCounts(pile).find((count) => count < held);
    if (count === undefined && held < Infinity) this.#chooseAgain(pile);
    else this.#choose({ pile, count: count ?? 1 });
  }

  /** Plays the best move of what is held there, or else of the pile's longest run. @param {PileView} pile */
  pressForBest(pile) {
    const grip = pile === this.#held?.pile ? this.#held : { pile, count: this.#movableCounts(pile).at(0) ?? 1 };
    if (this.canLift(grip)) this.playBest(grip);
    else this.#choose(grip);
  }

  /** @param {Grip} grip */
  playBest(grip) {
    const move = this.#play.session.game.bestMove(grip.pile.pile.id, grip.count);
    if (move) return this.#play.act(move);
    // It may yet have a move that gains nothing, as from one cell to another.
    this.pickUp(grip);
    if (this.targets.length > 0) return;
    this.letGo();
    remark(grip.count === 1 ? "That card has no move." : "Those cards have no move.");
  }

  /** A card was tapped twice in quick succession: it is played if it has just one move. @param {Grip} grip */
  tapTwice(grip) {
    this.pickUp(grip);
    if (grip.pile.pile.kind === "foundation") return;
    if (this.targets.length === 1) this.drop(this.targets[0]);
    else remark(this.targets.length === 0 ? "That card has no move." : "That card has several moves. Choose one.");
  }

  /** @param {Grip} grip */
  pickUp(grip) {
    const [{ table, session }, { pile, count }] = [this.#play, grip];
    const targets = session.game.targets(pile.pile.id, count).flatMap((id) => table.find(id) ?? []);
    this.#hold(grip, targets);
    table.lookAt(count > 1 ? pile : undefined);
    // A pile that is spread out must not hide a place for its cards.
    if (targets.some(({ box }) => pile.countAt({ x: box.x + box.width / 2, y: box.y + box.height / 2 }) > 0)) table.lookAt(undefined);
    dropRemark();
    const card = cardInfo(pile.pile.cards[pile.pile.cards.length - count]).name;
    const places = targets.map((target) => target.pile.name).join(", ");
    const hasShorter = this.#movableCounts(pile).some((other) => other < count);
    const again = hasShorter ? " Choose the pile again for fewer cards." : "";
    announce(`Holding the ${card}${count > 1 ? ` and ${count - 1} more` : ""}. It fits ${places ? `on ${places}` : "nowhere"}.${again}`);
  }

  /** Plays the held cards onto a pile, or says why not. @param {PileView} onto */
  drop(onto) {
    if (this.#held) this.#play.act(drag(this.#held, onto));
    this.letGo();
  }

  putBack() {
    if (this.#held) announce("Put back.");
    dropRemark();
    this.letGo();
  }

  /** The held cards were let go over bare felt. */
  miss() {
    if (this.#held) remark("That was not on a pile, so the card went back.");
    this.letGo();
  }

  /** Holds nothing, without a word. */
  letGo() {
    this.#pointer.release();
    this.#hold(undefined, []);
  }

  /** One tap takes no card back from a foundation, and chooses neither a card's partner nor between playing and turning it. @param {Grip} grip */
  #needsNoChoice(grip) {
    const { game } = this.#play.session;
    const { id, kind } = grip.pile.pile;
    if (!this.canLift(grip) || kind === "foundation" || this.canTap(grip.pile)) return false;
    // A pair is the same move from either side.
    const notation = (/** @type {PileId} */ from, /** @type {PileId} */ to) => game.moveFor({ from, count: 1, to }).notation;
    const isPartner = (/** @type {PileId} */ other) => game.targets(other).includes(id) && notation(id, other) === notation(other, id);
    return grip.count > 1 || game.targets(id).filter(isPartner).length < 2;
  }

  /** The pile that is held was chosen again. @param {PileView} pile */
  #chooseAgain(pile) {
    if (this.canTap(pile)) this.#play.act({ tap: pile.pile.id });
    else this.putBack();
  }

  /** @param {Grip} grip */
  #choose(grip) {
    const [held, { pile }] = [this.#held, grip];
    if (held && this.targets.includes(pile)) {
      this.drop(pile);
    } else if (this.canTap(pile) && this.#movableCounts(pile).length > 0) {
      this.pickUp(grip);
      remark("This card can be played. Choose its place, or the stock again to turn it.", { isProblem: false });
    } else if (this.canTap(pile) || (!pile.top && pile.pile.kind === "stock")) {
      this.#play.act({ tap: pile.pile.id });
    } else if (this.canLift(grip)) {
      this.pickUp(grip);
      // A card that can go nowhere was more likely meant as a place for the last one, so say why it is none.
      if (held && held.pile !== pile && this.targets.length === 0) this.#play.act(drag(held, pile));
    } else if (pile.cards.length > 0 && pile.pile.kind !== "discard") {
      this.letGo();
      remark(`That card is ${grip.count > pile.pile.cards.length ? "face down" : "covered"}, and not in play yet.`);
    } else if (held) {
      this.drop(pile);
    } else {
      remark("There is no card to play there.");
    }
  }

  /** How many of a pile's cards can be taken to some other pile, from the most to the fewest. @param {PileView} view */
  #movableCounts(view) {
    const { pile } = view;
    const counts = pile.cards.slice(-inSight(pile.fan)).map((_, index) => index + 1).reverse();
    return counts.filter((count) => this.canLift({ pile: view, count }) && this.#play.session.game.targets(pile.id, count).length > 0);
  }

  /** @param {Grip | undefined} held @param {PileView[]} targets */
  #hold(held, targets) {
    this.#held = held;
    this.targets = targets;
    for (const pile of this.#play.table.piles) {
      pile.mark({ held: pile === held?.pile ? held.count : 0, isTarget: targets.includes(pile) });
    }
  }
}
