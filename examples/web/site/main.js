// Starts the page: loads the rules, chooses the first game, and keeps up with other tabs and the time.

import { showBars, showTime } from "./bars.js";
import { connectControls } from "./controls.js";
import { Dealer, latestGame, randomDeal } from "./dealer.js";
import { exportAll } from "./dialogs/transfer.js";
import { reason } from "./dom.js";
import { about, Game, start } from "./engine.js";
import { notify, say } from "./messages.js";
import { Play } from "./play.js";
import { Session } from "./session.js";
import { dealOf } from "./store/formats.js";
import { Store } from "./store/store.js";

/** @import { Trouble } from "./store/entries.js" */

/** @type {Record<Trouble, string>} */
const TROUBLES = {
  damaged: "Something that was stored here could not be read. It is kept aside, and is part of every export.",
  newer: "What was stored here by a newer page is left alone, so some play may not be saved. Try a reload.",
  unstored: "This browser’s storage is full or switched off, so your play will not survive a reload.",
};

/** The player is told of each kind of trouble once in a visit. */
function openStore() {
  const told = new Set();
  /** @type {Store} */
  const store = new Store((trouble) => {
    if (!told.has(trouble)) notify(TROUBLES[trouble], { label: "Export", accept: () => exportAll(store) });
    told.add(trouble);
  });
  return store;
}

/**
 * The game that the address names, and its deal if it names one.
 * @returns {{ name: string, game?: Game } | undefined}
 */
function readLink() {
  const query = new URLSearchParams(location.search);
  const [game, deal] = [query.get("game"), query.get("deal")];
  if (game === null && deal === null) return undefined;
  try {
    const { name } = about(game ?? "triple-fourteens");
    return { name, game: deal === null ? undefined : Game.deal(name, deal) };
  } catch (error) {
    notify(`This link does not lead to a deal. ${reason(error)}`);
    return undefined;
  }
}

/**
 * What this tab showed before a reload. Another tab may since have opened something else.
 * @param {Store} store
 */
function readHistory(store) {
  const kept = history.state && store.deal(history.state.name, history.state.deal);
  return kept?.state ? Game.load(kept.progress.save) : undefined;
}

/**
 * Puts the deal in the place of a link, so that a reload finds the game as it then is.
 * @param {Session} session
 */
function writeHistory({ state }) {
  const [name, deal] = [state.about.name, dealOf(state)];
  if (history.state?.name === name && history.state.deal === deal && location.search === "") return;
  history.replaceState({ name, deal }, "", location.pathname);
}

function run() {
  const [store, link] = [openStore(), readLink()];
  const name = link?.name ?? store.settings.game;
  const chosen = (link ? link.game : readHistory(store)) ?? latestGame(store, name);
  const first = new Session(store, chosen ?? Game.deal(name, randomDeal()), { afresh: link?.game !== undefined });
  const play = new Play(store, first, (session) => {
    writeHistory(session);
    showBars(session, store);
  });
  const dealer = new Dealer(store, play);
  connectControls(store, play, dealer);
  if (!chosen) dealer.reconsider();

  store.watch(() => {
    play.follow();
    showBars(play.session, store);
  });
  const keepTime = () => {
    play.follow();
    play.session.keepTime();
  };
  document.addEventListener("visibilitychange", keepTime);
  addEventListener("pagehide", keepTime);
  setInterval(() => showTime(play.session), 250);
}

function load() {
  say("Dealing…");
  start().then(run, () => {
    say("The games could not be downloaded.", { isProblem: true, offers: [{ label: "Try again", accept: load }] });
  });
}

load();
