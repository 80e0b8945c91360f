// The game on the table, and all that the player can do to it.

import { showEnding } from "./dialogs.js";
import { byId, count, reason, sentence, write } from "./dom.js";
import { face, Game } from "./engine.js";
import { Hand } from "./hand.js";
import { announce, say } from "./messages.js";
import { Session, stats } from "./session.js";
import * as solver from "./solver.js";
import { pileElement, Table } from "./table.js";

/** @import { Action, Change, State, Step } from "./engine.js" */

/** How long the last cards get to land before the ending shows, in milliseconds. */
const PAUSE = 450;

/** @param {Action} action */
const piles = (action) => ("drag" in action ? [action.drag.from, action.drag.to] : [action.tap]);

export class Play {
  #session;
  #table;
  #hand;
  #onOpen;
  #ending = 0;
  /** The piles of a hint's first move, as JSON, if more moves follow. */
  #hinted = "";

  /** @param {Session} session @param {(state: State) => void} onOpen Hears of each game that is put on the table. */
  constructor(session, onOpen) {
    this.#session = session;
    this.#table = new Table(session.state);
    this.#onOpen = onOpen;
    this.#hand = new Hand({
      table: () => this.#table,
      targets: (pile) => this.#session.game.targets(pile),
      act: (action) => this.#act(action),
    });
    new ResizeObserver(() => this.#table.fit()).observe(/** @type {Element} */ (document.querySelector("main")));
    this.#opened();
  }

  get state() {
    return this.#session.state;
  }

  /** @param {Session} session */
  open(session) {
    this.#session = session;
    this.#table = new Table(session.state);
    this.#opened();
  }

  /** Throws if there is no such deal. @param {string} deal @param {string} [name] */
  deal(deal, name = this.state.about.name) {
    this.open(new Session(Game.deal(name, deal)));
  }

  /** Deals the first winnable deal from a number on. @param {string} from @param {string} name */
  dealWinnable(from, name) {
    return this.#await("Looking for a winnable deal…", solver.winnableDeal(name, from), (deal) => this.deal(deal, name));
  }

  undo() {
    this.#show(this.#session.game.undo(), "Undone: ");
  }

  redo() {
    this.#show(this.#session.game.redo(), "Redone: ");
  }

  /** Undoes until so many moves are left. They can all be redone. @param {number} moves */
  rewind(moves) {
    /** @type {Step[]} */
    const steps = [];
    for (let left = this.state.moves; left > moves; left--) steps.push(...(this.#session.game.undo()?.steps ?? []));
    this.#show({ steps, words: "" });
    say(moves === 0 ? "Back at the start." : `Back after move ${moves}.`);
  }

  hint() {
    this.#hand.putBack();
    return this.#await("Thinking…", solver.hint(this.#session.game.save()), (hint) => {
      if (!hint) return say(`The game is ${this.state.status}, so there is no hint.`);
      const { action, words, moves } = hint;
      this.#hinted = moves > 1 ? JSON.stringify(piles(action)) : "";
      this.#table.mark("hinted", piles(action));
      say(words);
    });
  }

  check() {
    return this.#await("Thinking…", solver.review(this.#session.game.save()), ({ words, rescue }) => {
      if (rescue === null) return say(words);
      const accept = () => {
        this.rewind(rescue);
        pileElement(this.state.piles[0].id).focus();
      };
      say(words, { offer: { label: `Go back ${count(this.state.moves - rescue, "move")}`, accept } });
    });
  }

  /** @template T @param {string} meanwhile @param {Promise<T>} answer @param {(answer: T) => void} use */
  async #await(meanwhile, answer, use) {
    say(meanwhile);
    try {
      use(await answer);
    } catch (error) {
      say(sentence(reason(error)), { refused: true });
    }
  }

  /** @param {Action} action */
  #act(action) {
    let change;
    try {
      change = this.#session.game.act(action);
    } catch (error) {
      return say(sentence(reason(error)), { refused: true });
    }
    const followsHint = JSON.stringify(piles(action)) === this.#hinted;
    this.#show(change);
    if (followsHint) this.hint();
  }

  /** @param {Change | null} change @param {string} [prefix] */
  #show(change, prefix = "") {
    if (!change) return;
    const before = this.state;
    this.#session.update();
    this.#table.advance(change.steps, this.state);
    // The words of a move keep hidden cards secret, so any that have come into sight are added.
    const last = this.state.hidden < before.hidden ? change.steps.at(-1) : undefined;
    const drawn = last && ("moved" in last ? last.moved.card : last.turned.card);
    say("");
    announce(prefix + change.words + (drawn ? ` The ${face(drawn).name} comes up.` : ""));
    this.#settle(before.status === "playing");
  }

  #opened() {
    this.#session.update();
    this.#onOpen(this.state);
    say(this.state.moves > 0 ? "Your game is as you left it." : "Drag a card onto another, or tap one and then the other.");
    this.#settle(false);
  }

  /** Drops whatever belonged to the last position, and shows how the game stands. @param {boolean} mayEnd */
  #settle(mayEnd) {
    const { about, deal, moves, undone, status } = this.state;
    solver.cancel();
    clearTimeout(this.#ending);
    this.#hand.putBack();
    this.#hinted = "";
    this.#table.mark("hinted", []);
    const tally = stats(about.name);
    write("facts", `${deal === null ? "" : `Deal ${deal} · `}${count(moves, "move")} · Won ${tally.won} of ${tally.played}`);
    for (const [action, possible] of Object.entries({ undo: moves, restart: moves, redo: undone })) {
      document.querySelector(`nav [data-do=${action}]`)?.setAttribute("aria-disabled", String(possible === 0));
    }
    byId("ending", HTMLDialogElement).close();
    if (status === "playing") return;
    say(status === "won" ? "You won!" : "Stuck: no move gets any further.");
    if (mayEnd) this.#ending = setTimeout(() => showEnding(this.state, tally), PAUSE);
  }
}
