// Starts the page: chooses the first game, and connects the controls.

import { showDeals, showRules } from "./dialogs.js";
import { byId, reason } from "./dom.js";
import { catalogue, Game, start } from "./engine.js";
import { notify, say } from "./messages.js";
import { Play } from "./play.js";
import { Session } from "./session.js";
import { read, store } from "./storage.js";

const FIRST_GAME = "triple-fourteens";

const games = byId("games", HTMLSelectElement);
const winnableOnly = byId("winnable", HTMLInputElement);

const randomDeal = () => String(crypto.getRandomValues(new Uint32Array(1))[0] % 1e9);

/** The date, with four zeros so that the hunt for a winnable deal stays clear of tomorrow's. */
function todaysDeal() {
  const now = new Date();
  return `${now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate()}0000`;
}

const storeSettings = () => store("settings", { game: games.value, winnableOnly: winnableOnly.checked });

/** The game that was last on the table. */
function readSettings() {
  const game = read("settings", "choice of game", (settings) => {
    const { name } = Game.deal(String(settings.game), "0").state().about;
    winnableOnly.checked = settings.winnableOnly === true;
    return name;
  });
  return game ?? FIRST_GAME;
}

/** The game and deal that the address names, if it does. A link to the game in progress resumes it. */
function readLink() {
  const query = new URLSearchParams(location.search);
  const [name, deal] = [query.get("game"), query.get("deal")];
  if (name === null && deal === null) return {};
  // A reload should find the game as it then is.
  history.replaceState(null, "", location.pathname);
  try {
    const linked = new Session(Game.deal(name ?? FIRST_GAME, deal ?? "0"));
    const stored = Session.resume(linked.state.about.name);
    const resumes = deal === null || stored?.state.deal === linked.state.deal;
    return { name: linked.state.about.name, session: resumes ? stored : linked, replaced: resumes ? null : stored };
  } catch (error) {
    notify(`This link does not lead to a deal: ${reason(error)}`);
    return {};
  }
}

/** Lets the player return to an unfinished game that a link replaced. @param {Play} play @param {Session} replaced */
function offerBack(play, replaced) {
  if (replaced.state.moves === 0 || replaced.state.status === "won") return;
  notify("This link took the place of a game that you had begun.", { label: "Back to your game", accept: () => play.open(replaced) });
}

/** @param {import("./engine.js").State} state */
function onOpen({ about }) {
  if (![...games.options].some((option) => option.value === about.name)) games.add(new Option(about.title, about.name));
  games.value = about.name;
  document.title = `${about.title} · Patience`;
  storeSettings();
}

function run() {
  games.append(...catalogue().map(({ name, title }) => new Option(title, name)));
  const [last, link] = [readSettings(), readLink()];
  const name = link.name ?? last;
  const session = link.name ? link.session : Session.resume(name);
  const play = new Play(session ?? new Session(Game.deal(name, randomDeal())), onOpen);
  if (link.replaced) offerBack(play, link.replaced);

  /** @param {string} from */
  const deal = (from) => (winnableOnly.checked ? play.dealWinnable(from, games.value) : play.deal(from, games.value));
  if (!session && winnableOnly.checked) deal(randomDeal());

  /** @type {Record<string, () => void>} */
  const actions = {
    new: () => deal(randomDeal()),
    today: () => deal(todaysDeal()),
    restart: () => play.rewind(0),
    undo: () => play.undo(),
    redo: () => play.redo(),
    hint: () => play.hint(),
    check: () => play.check(),
  };
  for (const button of document.querySelectorAll("button")) {
    const action = button.dataset.do;
    if (action) button.onclick = actions[action];
  }
  games.onchange = () => {
    const stored = Session.resume(games.value);
    if (stored) play.open(stored);
    else actions.new();
  };
  winnableOnly.onchange = storeSettings;
  byId("show-rules", HTMLButtonElement).onclick = () => showRules(play.state);
  byId("show-deals", HTMLButtonElement).onclick = () => showDeals(play.state, (number) => play.deal(number));
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    actions[key === "y" || event.shiftKey ? "redo" : "undo"]();
  });
}

start().then(run, (error) => say(`The games could not be loaded: ${reason(error)}`, { refused: true }));
