// The player's unfinished games, and statistics.

import { byId, count, duration, make, write } from "../dom.js";
import { about, Game } from "../engine.js";
import { dealOf } from "../store/formats.js";
import { isUntouched } from "../store/store.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import { Dealer } from "../dealer.js" */
/** @import { State } from "../engine.js" */
/** @import { Store } from "../store/store.js" */

/** @typedef {{ dealer: Dealer, redraw: () => void }} Page */

/**
 * A removal can be taken back for as long as the list is open.
 * @param {Store} store @param {State} state @param {Page} page
 */
function rowButtons(store, state, { dealer, redraw }) {
  let progress = store.progress(state);
  const resume = make("button", { textContent: "Resume", className: "main" });
  const remove = make("button", { textContent: "Remove" });
  resume.onclick = () => {
    closeDialog("your-games");
    dealer.open(Game.load(progress.save));
  };
  remove.onclick = () => {
    resume.hidden = !resume.hidden;
    remove.textContent = resume.hidden ? "Put back" : "Remove";
    if (resume.hidden) {
      progress = store.progress(state);
      store.forget(state);
    } else if (!store.progress(state).save) {
      store.changeProgress(state, progress);
    }
    redraw();
  };
  return [remove, resume];
}

/** @param {Store} store @param {State} onTable @param {Page} page */
function unfinishedRows(store, onTable, page) {
  const states = store.deals().flatMap(({ state }) => state ?? []);
  // A custom variant is listed even before its first move, so that it can be taken off the menu.
  const listed = states.filter((state) => state.status !== "won" && !(isUntouched(state) && state.about.isPreset));
  return listed.map((state, index) => {
    const facts = [`Deal ${dealOf(state)}`, count(state.moves.length, "move"), state.status === "stuck" ? "stuck" : ""];
    const label = make("p", { id: `unfinished-${index}` });
    label.append(make("b", { textContent: state.about.title }), " ", facts.filter(Boolean).join(" · "));
    const isOnTable = state.about.name === onTable.about.name && state.deal === onTable.deal;
    const controls = isOnTable ? [make("i", { textContent: "On the table" })] : rowButtons(store, state, page);
    for (const control of controls) control.setAttribute("aria-describedby", label.id);
    const row = make("li");
    row.append(label, ...controls);
    return row;
  });
}

/** @param {Store} store */
function statsRows(store) {
  const games = store.gameNames().map((name) => ({ title: about(name).title, ...store.stats(name) }));
  const played = games.filter((game) => game.played > 0).sort((a, b) => b.played - a.played);
  return played.map(({ title, played, won, bestTime, streak, bestStreak }) => {
    const cells = [`${won} of ${played}`, bestTime === null ? "–" : duration(bestTime), streak, bestStreak];
    const row = make("tr");
    row.append(make("th", { textContent: title, scope: "row" }));
    row.append(...cells.map((cell) => make("td", { textContent: String(cell) })));
    return row;
  });
}

/** @param {Store} store @param {State} onTable @param {Page} page */
export function showGames(store, onTable, page) {
  const [unfinished, stats, aside] = [unfinishedRows(store, onTable, page), statsRows(store), store.countAside()];
  byId("unfinished", HTMLElement).replaceChildren(...unfinished);
  byId("none-unfinished", HTMLElement).hidden = unfinished.length > 0;
  byId("stats-rows", HTMLElement).replaceChildren(...stats);
  byId("stats", HTMLElement).hidden = stats.length === 0;
  write("aside", aside > 0 ? `An export includes ${count(aside, "item")} that had to be kept aside.` : "");
  if (!byId("your-games", HTMLDialogElement).open) write("imported", "");
  openDialog("your-games");
}
