// The end of a game, won or stuck.

import { byId, count, duration, make, write } from "../dom.js";
import { makeCard } from "../table/card.js";
import { closeDialog, isDialogOpen, openDialog } from "./dialog.js";

/** @import { Session } from "../session.js" */
/** @import { Settings } from "../store/formats.js" */
/** @import { Stats } from "../store/stats.js" */

export const closeEnding = () => closeDialog("ending");

/** @param {Session} session @param {Stats} stats @param {Settings} settings */
function figures({ state, clock }, { bestTime, streak }, { hideTimer }) {
  const times = [
    ["Time", duration(clock.seconds)],
    ["Best time", bestTime === null ? "None" : duration(bestTime)],
  ];
  const all = [["Moves", String(state.moves.length)], ...(hideTimer ? [] : times), ["Streak", String(streak)]];
  return all.map(([name, value]) => {
    const figure = make("div");
    figure.append(make("dt", { textContent: name }), make("dd", { textContent: value }));
    return figure;
  });
}

/** @param {Session} session @param {Stats} stats @param {Settings} settings */
export function showEnding(session, stats, settings) {
  if (isDialogOpen()) return;
  const { status, about } = session.state;
  const tally = `You have won ${stats.won} of ${count(stats.played, "game")} of ${about.title}.`;
  const help = session.progress.helped ? " A win that was shown to you sets no best time." : "";
  byId("ending", HTMLDialogElement).className = status;
  write("ending-title", status === "won" ? "You won!" : "Stuck");
  write("ending-text", status === "won" ? tally + help : "No move gets any further.");
  byId("figures", HTMLElement).replaceChildren(...figures(session, stats, settings));
  byId("fan", HTMLElement).replaceChildren(...["TH", "JS", "QD", "KC", "AH"].map(makeCard));
  openDialog("ending");
}
