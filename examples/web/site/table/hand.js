// The card that the player holds, whether by tap, drag or key, and what a choice of pile does with it.

import { face } from "../engine.js";
import { announce, dropRemark, remark } from "../messages.js";
import { connectKeys } from "./keys.js";
import { Pointer } from "./pointer.js";

/** @import { Play } from "../play.js" */
/** @import { PileView } from "./pile.js" */

/** @param {PileView} from @param {PileView} to */
const drag = (from, to) => ({ drag: { from: from.pile.id, count: 1, to: to.pile.id } });

export class Hand {
  /** @type {PileView | undefined} */
  #held;
  /** Where the held card fits. @type {PileView[]} */
  targets = [];
  #play;
  #pointer;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    this.#pointer = new Pointer(this, play.table);
    connectKeys(play.table);
  }

  /** A pile was tapped, or Enter was pressed on it. @param {PileView} pile */
  choose(pile) {
    const held = this.#held;
    if (pile === held) {
      this.putBack();
    } else if (held && this.targets.includes(pile)) {
      this.drop(pile);
    } else if (!pile.top) {
      this.#play.act(held ? drag(held, pile) : { tap: pile.pile.id });
    } else {
      this.pickUp(pile);
      // A card that can go nowhere was more likely meant as a place for the last one, so say why it is none.
      if (held && this.targets.length === 0) this.#play.act(drag(held, pile));
    }
  }

  /**
   * A pile was tapped twice in quick succession: its top is played if it has just one move.
   * @param {PileView} pile
   */
  chooseTwice(pile) {
    if (!pile.top) return;
    this.pickUp(pile);
    if (this.targets.length === 1) this.drop(this.targets[0]);
    else remark(this.targets.length === 0 ? "That card has no move." : "That card has several moves. Choose one.");
  }

  /** A card that lies under another was tapped. */
  chooseCovered() {
    this.letGo();
    remark("That card is covered. Only the top card of a pile is in play.");
  }

  /** @param {PileView} pile */
  pickUp(pile) {
    const { table, session } = this.#play;
    const targets = session.game.targets(pile.pile.id).flatMap((id) => table.find(id) ?? []);
    this.#hold(pile, targets);
    dropRemark();
    const places = targets.map((target) => target.pile.name).join(", ");
    const card = face(pile.pile.cards[pile.pile.cards.length - 1]).name;
    announce(`Holding the ${card}. It fits ${places ? `on ${places}` : "nowhere"}.`);
  }

  /** Plays the held card onto a pile, or says why not. @param {PileView} onto */
  drop(onto) {
    if (this.#held) this.#play.act(drag(this.#held, onto));
    this.letGo();
  }

  putBack() {
    if (this.#held) announce("Put back.");
    this.letGo();
  }

  /** Holds nothing, without a word. */
  letGo() {
    this.#pointer.release();
    this.#hold(undefined, []);
  }

  /** @param {PileView | undefined} held @param {PileView[]} targets */
  #hold(held, targets) {
    this.#held = held;
    this.targets = targets;
    for (const pile of this.#play.table.piles) pile.mark({ isHeld: pile === held, isTarget: targets.includes(pile) });
  }
}
