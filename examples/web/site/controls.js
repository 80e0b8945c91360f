// Connects the buttons and the keyboard's shortcuts.

import { init } from "patience-js";

import { randomDeal, todaysDeal } from "./dealer.js";
import { showChooser } from "./dialogs/chooser.js";
import { showDeals } from "./dialogs/deals.js";
import { isDialogOpen, openDialog } from "./dialogs/dialog.js";
import { connectGames, showGames } from "./dialogs/games.js";
import { connectSettings } from "./dialogs/settings.js";
import { exportAll, importChosen } from "./dialogs/transfer.js";
import { byId } from "./dom.js";
import { say } from "./messages.js";

/** @import { Dealer } from "./dealer.js" */
/** @import { Play } from "./play.js" */
/** @import { Store } from "./store/store.js" */

/**
 * What a dialog works with. `refresh` brings the table and the bars up to date with the store.
 * @typedef {{ store: Store, play: Play, dealer: Dealer, refresh: () => void }} Page
 */

/** The first table does without these. */
const TOOLS = {
  rules: () => import("./dialogs/rules.js"),
  editor: () => import("./panels/editor.js"),
  follow: () => import("./panels/follow.js"),
  chances: () => import("./panels/chances.js"),
};

/** Downloads a tool's code and the rest of the library, and opens it. @param {keyof typeof TOOLS} name @param {Page} page */
export async function openTool(name, page, goesOn = false) {
  const tool = await Promise.all([TOOLS[name](), init()]).catch(() => undefined);
  // A browser does not ask again for a script that has failed.
  if (tool) tool[0].open(page, goesOn);
  else say("That could not be downloaded.", { isProblem: true, offers: [{ label: "Reload", accept: () => location.reload() }] });
}

/** @param {Page} page */
function connectButtons(page) {
  const { store, play, dealer } = page;
  /** @type {Record<string, () => void>} */
  const commands = {
    new: () => dealer.find(randomDeal()),
    today: () => dealer.find(todaysDeal()),
    restart: () => play.restart(),
    undo: () => play.undo(),
    redo: () => play.redo(),
    hint: () => play.isWaiting() || play.coach.hint(),
    check: () => play.isWaiting() || play.coach.check(),
    choose: () => showChooser(page),
    rules: () => openTool("rules", page),
    deals: () => showDeals(page),
    games: () => showGames(page),
    settings: () => openDialog("settings"),
    make: () => openTool("editor", page),
    help: () => openTool("follow", page),
    export: () => exportAll(store),
    import: () => byId("import", HTMLInputElement).click(),
  };
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.do) button.onclick = commands[button.dataset.do];
  }
  byId("import", HTMLInputElement).onchange = async () => {
    await importChosen(store);
    page.refresh();
    showGames(page);
  };
}

/** @param {Play} play */
function connectShortcuts(play) {
  addEventListener("keydown", (event) => {
    if (isDialogOpen() || /** @type {Element} */ (event.target).matches("input, textarea")) return;
    const key = event.key.toLowerCase();
    if (key === "escape") play.hand.putBack();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["y", "z"].includes(key)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) play.redo();
    else play.undo();
  });
}

/** @param {Page} page */
export function connectControls(page) {
  connectButtons(page);
  connectSettings(page);
  connectGames(page);
  connectShortcuts(page.play);
  // Until now a button would have done nothing.
  document.querySelectorAll("body > [inert]").forEach((bar) => bar.removeAttribute("inert"));
}
