// Connects the buttons, the settings and the keyboard's shortcuts.

import { showBars } from "./bars.js";
import { randomDeal, todaysDeal } from "./dealer.js";
import { showDeals } from "./dialogs/deals.js";
import { isDialogOpen, openDialog } from "./dialogs/dialog.js";
import { showGames } from "./dialogs/games.js";
import { showRules } from "./dialogs/rules.js";
import { exportAll, importChosen } from "./dialogs/transfer.js";
import { byId } from "./dom.js";

/** @import { Dealer } from "./dealer.js" */
/** @import { Play } from "./play.js" */
/** @import { Settings } from "./store/formats.js" */
/** @import { Store } from "./store/store.js" */

/** @param {Store} store @param {Play} play @param {Dealer} dealer */
function connectButtons(store, play, dealer) {
  const redraw = () => {
    play.follow();
    showBars(play.session, store);
  };
  /** @type {Record<string, () => void>} */
  const commands = {
    new: () => dealer.find(randomDeal()),
    today: () => dealer.find(todaysDeal()),
    restart: () => {
      play.follow();
      play.seek(0);
    },
    undo: () => play.undo(),
    redo: () => play.redo(),
    hint: () => play.coach.hint(),
    check: () => play.coach.check(),
    rules: () => showRules(play.session.state.about),
    deals: () => showDeals(play.session.state, dealer),
    games: () => showGames(store, play.session.state, { dealer, redraw }),
    settings: () => openDialog("settings"),
    export: () => exportAll(store),
    import: () => byId("import", HTMLInputElement).click(),
  };
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.do) button.onclick = commands[button.dataset.do];
  }
  byId("import", HTMLInputElement).onchange = async () => {
    await importChosen(store);
    redraw();
    commands.games();
  };
}

/** @param {Store} store @param {Play} play @param {Dealer} dealer */
function connectSettings(store, play, dealer) {
  /** @param {Partial<Settings>} changes */
  const change = (changes) => {
    store.changeSettings(changes);
    showBars(play.session, store);
    if ("winnableOnly" in changes || "difficulty" in changes) dealer.reconsider();
  };
  const winnable = byId("winnable", HTMLInputElement);
  const difficulty = byId("difficulty", HTMLSelectElement);
  const fourColours = byId("four-colours", HTMLInputElement);
  const timer = byId("show-timer", HTMLInputElement);
  const menu = byId("games", HTMLSelectElement);
  winnable.onchange = () => change({ winnableOnly: winnable.checked });
  difficulty.onchange = () => change({ difficulty: difficulty.value });
  fourColours.onchange = () => change({ fourColours: fourColours.checked });
  timer.onchange = () => change({ hideTimer: !timer.checked });
  menu.onchange = () => {
    dealer.switchTo(menu.value);
    // Until a deal is found, the menu goes on naming the game that is on the table.
    showBars(play.session, store);
  };
}

/** @param {Play} play */
function connectShortcuts(play) {
  addEventListener("keydown", (event) => {
    if (isDialogOpen()) return;
    const key = event.key.toLowerCase();
    if (key === "escape") play.hand.putBack();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["y", "z"].includes(key)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) play.redo();
    else play.undo();
  });
}

/** @param {Store} store @param {Play} play @param {Dealer} dealer */
export function connectControls(store, play, dealer) {
  connectButtons(store, play, dealer);
  connectSettings(store, play, dealer);
  connectShortcuts(play);
}
