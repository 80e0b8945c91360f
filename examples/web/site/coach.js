// Hints, reviews and winning lines. Whatever is advised is shown one move at a time.

import { count } from "./dom.js";
import { repeatIfShown, say } from "./messages.js";
import { ask } from "./solver.js";

/** @import { Play } from "./play.js" */
/** @import { Plan } from "./store/formats.js" */

const THINKING = "Thinking…";

export class Coach {
  /**
   * The hint or winning line that was last asked for.
   * @type {Plan & { isWin: boolean, warning: string } | null}
   */
  #plan = null;
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
  }

  /** Drops the advice, unless the game is still following it. */
  dropIfLeft() {
    if (!this.#next(this.#plan)) this.#plan = null;
  }

  forget() {
    this.#plan = null;
  }

  /** Shows the advised move, and tells whether there is one. */
  show() {
    const rescue = this.#play.session.progress.rescue;
    const plan = [this.#plan, rescue].find((plan) => this.#next(plan));
    const next = this.#next(plan);
    this.#play.table.point(next?.action ?? null);
    if (!plan || !next) return false;

    const offers = [{ label: "Play it", accept: () => this.#play.act(next.action) }];
    if (plan === rescue) offers.push({ label: "Show a win", accept: () => this.#showWin() });
    if (plan === this.#plan && this.#plan?.isWin) offers.push({ label: "Stop", accept: () => this.#stop() });
    say(`${this.#heading(plan)} ${next.words}`.trim(), { offers });
    return true;
  }

  /** A rescue or a winning line knows better than a fair hint, so it stays on show. */
  hint() {
    const { state, game } = this.#play.session;
    if (state.status !== "playing") return say(`The game is ${state.status}, so there is no hint.`);
    if (this.show()) return repeatIfShown();
    ask({ ask: "hint", save: game.save() }, THINKING, (hint) => {
      if (!hint) return say("There are legal moves, but none was found that makes progress.");
      this.#advise(hint.moves, { isWin: false, warning: hint.warning });
    });
  }

  check() {
    const { state, game } = this.#play.session;
    ask({ ask: "review", save: game.save() }, THINKING, ({ words, isWinnable, kept, instead }) => {
      const offers = [];
      if (isWinnable) offers.push({ label: "Show a win", accept: () => this.#showWin() });
      if (kept !== null) {
        const label = `Go back ${count(state.moves.length - kept, "move")}`;
        offers.push({ label, accept: () => this.#goBack(kept, instead) });
      }
      say(words, { offers });
    });
  }

  /** @param {number} kept @param {string[]} instead */
  #goBack(kept, instead) {
    const { session } = this.#play;
    this.#plan = null;
    session.note({ rescue: { from: kept, line: [...session.state.moves.slice(0, kept), ...instead] } });
    this.#play.seek(kept);
  }

  #showWin() {
    const { session } = this.#play;
    ask({ ask: "winningLine", save: session.game.save() }, THINKING, (moves) => {
      if (!moves) return say("The solver found no way to win from here.");
      session.note({ helped: true });
      this.#advise(moves, { isWin: true, warning: "" });
    });
  }

  #stop() {
    this.#plan = null;
    this.#play.rest();
  }

  /** @param {string[]} moves @param {{ isWin: boolean, warning: string }} kind */
  #advise(moves, kind) {
    const played = this.#play.session.state.moves;
    this.#plan = { from: played.length, line: [...played, ...moves], ...kind };
    this.show();
  }

  /** The move that a plan advises, if the game has followed it so far. @param {Plan | null | undefined} plan */
  #next(plan) {
    const { state, game } = this.#play.session;
    const played = state.moves.length;
    if (!plan || played < plan.from || played >= plan.line.length) return undefined;
    if (state.moves.some((move, index) => move !== plan.line[index])) return undefined;
    try {
      return game.preview(plan.line[played]);
    } catch {
      return undefined; // A stored plan may be damaged.
    }
  }

  /** Says what kind of advice a move is, and which of how many. @param {Plan} plan */
  #heading(plan) {
    const { moves, hidden } = this.#play.session.state;
    const length = plan.line.length - plan.from;
    const step = length > 1 ? `step ${moves.length - plan.from + 1} of ${length}` : "";
    const asked = plan === this.#plan ? this.#plan : null;
    const isFair = asked?.isWin === false;
    const kind = isFair ? "Hint" : asked ? "Winning line" : "To keep the win";
    const parts = [kind, step, !isFair && hidden > 0 ? "using hidden cards" : ""];
    return `${asked?.warning ?? ""} ${parts.filter(Boolean).join(", ")}:`;
  }
}
