// What stands around the table. All of it is drawn from the game on the table and the store, so none can disagree.

import { showLink } from "./dialogs/deals.js";
import { byId, count, duration, write } from "./dom.js";
import { about, catalogue } from "./engine.js";

/** @import { Session } from "./session.js" */
/** @import { Store } from "./store/store.js" */

/** The presets, then each custom variant that has a game. @param {Session} session @param {Store} store */
function showMenu({ state }, store) {
  const menu = byId("games", HTMLSelectElement);
  const presets = catalogue();
  const kept = store.deals().flatMap((deal) => (deal.state ? deal.name : []));
  const names = [...new Set([...presets.map(({ name }) => name), ...[...kept, state.about.name].sort()])];
  if (names.join(" ") !== [...menu.options].map(({ value }) => value).join(" ")) {
    menu.replaceChildren(...names.map((name) => new Option(about(name).title, name)));
  }
  menu.value = state.about.name;
  document.title = `${state.about.title} · Patience`;
}

/** @param {Session} session @param {Store} store */
function showFacts({ state, progress }, store) {
  const { played, won } = store.stats(state.about.name);
  const deal = state.deal === null ? "" : `Deal ${state.deal}`;
  const facts = [deal, progress.difficulty, count(state.moves.length, "move"), `Won ${won} of ${played}`];
  write("facts", facts.filter(Boolean).join(" · "));
}

/** @param {Session} session */
function showButtons({ state: { moves, undone } }) {
  for (const [command, line] of Object.entries({ undo: moves, restart: moves, redo: undone })) {
    document.querySelector(`nav [data-do=${command}]`)?.setAttribute("aria-disabled", String(line.length === 0));
  }
}

/** @param {Store} store */
function showSettings({ settings }) {
  byId("winnable", HTMLInputElement).checked = settings.winnableOnly;
  byId("difficulty", HTMLSelectElement).value = settings.difficulty;
  byId("four-colours", HTMLInputElement).checked = settings.fourColours;
  byId("show-timer", HTMLInputElement).checked = !settings.hideTimer;
  byId("timer", HTMLElement).hidden = settings.hideTimer;
  document.body.classList.toggle("four-colours", settings.fourColours);
}

/** @param {Session} session */
export function showTime({ clock }) {
  write("timer", duration(clock.seconds));
}

/** @param {Session} session @param {Store} store */
export function showBars(session, store) {
  showMenu(session, store);
  showFacts(session, store);
  showButtons(session);
  showLink(session.state);
  showSettings(store);
  showTime(session);
}
