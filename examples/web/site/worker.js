// Does the solving, away from the page's own thread.

import { reason } from "./dom.js";
import init, { Game, winnableDeal } from "./pkg/patience_web.js";

/** @typedef {{ ask: "hint" | "review", save: string } | { ask: "winnable", game: string, from: string }} Question */

const ready = init();

/** @param {Question} question @returns {unknown} */
function answer(question) {
  if (question.ask === "winnable") return winnableDeal(question.game, question.from);
  const game = Game.load(question.save);
  try {
    return JSON.parse(game[question.ask]());
  } finally {
    game.free();
  }
}

addEventListener("message", async ({ data }) => {
  try {
    await ready;
    postMessage({ answer: answer(data) });
  } catch (error) {
    postMessage({ error: reason(error) });
  }
});
