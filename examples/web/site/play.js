// The game on the table, and all that the player can do to it.

import { Coach } from "./coach.js";
import { closeEnding, showEnding } from "./dialogs/ending.js";
import { reason } from "./dom.js";
import { announce, remark, say } from "./messages.js";
import { cancel } from "./solver.js";
import { isUntouched } from "./store/store.js";
import { Hand } from "./table/hand.js";
import { celebrate } from "./table/motion.js";
import { Table } from "./table/table.js";

/** @import { Action, Change } from "./engine.js" */
/** @import { Session } from "./session.js" */
/** @import { Store } from "./store/store.js" */

export class Play {
  table = new Table();
  hand = new Hand(this);
  coach = new Coach(this);
  #store;
  #onChange;
  /** The timer that brings on the ending. */
  #ending = 0;

  /** @param {Store} store @param {Session} session @param {(session: Session) => void} onChange */
  constructor(store, session, onChange) {
    this.#store = store;
    this.#onChange = onChange;
    this.session = session;
    this.open(session);
  }

  /** @param {Session} session */
  open(session) {
    const { about, deal, overview } = session.state;
    this.session = session;
    this.coach.forget();
    this.hand.letGo();
    this.table.open(session.state, { isDealt: isUntouched(session.state) });
    announce(`${about.title}${deal === null ? "" : `, deal ${deal}`}. ${overview}`);
    this.#settle();
  }

  /** Catches up with another tab, and tells whether there was anything to catch up with. */
  follow() {
    if (!this.session.follow()) return false;
    this.hand.letGo();
    this.table.show(this.session.state, []);
    announce(`The game was changed in another tab. ${this.session.state.overview}`);
    this.#settle();
    return true;
  }

  /** Plays a drag or a tap, or says why not. @param {Action} action */
  act(action) {
    // What the player asked for was meant for the table as it was.
    if (this.follow()) return;
    let move;
    try {
      move = this.session.game.moveFor(action);
    } catch (error) {
      return remark(reason(error));
    }
    this.#show(this.session.play(move));
  }

  undo() {
    this.follow();
    this.seek(this.session.afterUndo);
  }

  redo() {
    this.follow();
    this.seek(this.session.afterRedo);
  }

  /** Undoes or redoes until so many moves are played. @param {number} moves */
  seek(moves) {
    if (this.follow() || moves === this.session.state.moves.length) return;
    this.#show(this.session.seek(moves));
  }

  /** Shows what stands when there is nothing else to say: advice, the outcome, or the rule. */
  rest() {
    const { about, status } = this.session.state;
    if (this.coach.show()) return;
    if (status === "won") say("You won!");
    else if (status === "stuck") say("Stuck: no move gets any further.");
    else if (isUntouched(this.session.state)) say(`${about.rule} Drag a card, or tap two.`);
    else say(about.rule);
  }

  /** @param {Change} change */
  #show({ steps, words, news }) {
    const { state } = this.session;
    const wasPlaying = this.table.state.status === "playing";
    const landing = this.table.show(state, steps);
    this.hand.letGo();
    announce(`${words} ${news}`.trim());
    this.#settle();
    if (state.status === "playing" || !wasPlaying) return;
    const applause = state.status === "won" ? celebrate(landing) : 0;
    const end = () => showEnding(this.session, this.#store.stats(state.about.name), this.#store.settings);
    this.#ending = setTimeout(end, landing + applause);
  }

  /** Drops whatever belonged to the last position, and shows how the game stands. */
  #settle() {
    cancel();
    clearTimeout(this.#ending);
    closeEnding();
    this.coach.dropIfLeft();
    this.rest();
    this.#onChange(this.session);
  }
}
