// The rules, the choice of deal, and the ending.

import { byId, count, make, reason, sentence, write } from "./dom.js";
import { paint } from "./table.js";

/** @import { State } from "./engine.js" */
/** @import { Stats } from "./session.js" */

const ending = byId("ending", HTMLDialogElement);

/** With places enough to tell it from none and from all. @param {number} share */
function percent(share) {
  const rest = Math.min(share, 1 - share);
  return `${(share * 100).toFixed(rest > 0 ? Math.max(1, -Math.floor(Math.log10(rest * 100))) : 0)}%`;
}

/** @param {State} state */
export function showRules({ about }) {
  write("rules-title", about.title);
  byId("rules-text", HTMLElement).replaceChildren(...about.rules.split("\n\n").map((text) => make("p", { textContent: text })));
  const odds = about.odds
    ? `With every card known, ${percent(about.odds.winnable)} of a million deals can be won. ` +
      `Following the hints, which never peek, won ${percent(about.odds.withHints)} of 10,000.`
    : "Nobody has measured this variant.";
  write("odds", odds);
  byId("rules", HTMLDialogElement).showModal();
}

/** @param {State} state @param {(deal: string) => void} deal Throws if the number is bad. */
export function showDeals(state, deal) {
  const dialog = byId("deals", HTMLDialogElement);
  const [number, link] = [byId("number", HTMLInputElement), byId("link", HTMLInputElement)];
  number.value = state.deal ?? "";
  link.value = new URL(`?${new URLSearchParams({ game: state.about.name, deal: number.value })}`, location.href).href;
  write("number-error", "");
  write("copy", "Copy");
  byId("by-number", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    try {
      deal(number.value);
      dialog.close();
    } catch (error) {
      write("number-error", sentence(reason(error)));
    }
  };
  byId("copy", HTMLButtonElement).onclick = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      write("copy", "Copied");
    } catch {
      write("copy", "Press Ctrl+C");
    }
  };
  dialog.showModal();
}

/** @param {State} state @param {Stats} stats */
export function showEnding({ status, about, moves }, { played, won }) {
  const isWon = status === "won";
  ending.className = status;
  write("ending-title", isWon ? "You won!" : "Stuck");
  const how = isWon ? `${about.title} in ${count(moves, "move")}.` : "No move gets any further.";
  write("ending-text", `${how} You have won ${won} of ${count(played, "game")}.`);
  const fan = ["TH", "JS", "QD", "KC", "AH"].map((card, place) => {
    const element = paint(make("span"), card);
    element.style.setProperty("--place", String(place));
    return element;
  });
  byId("fan", HTMLElement).replaceChildren(...fan);
  ending.showModal();
}
