// Does the solving, away from the page's own thread.

import { findDeal, Game, initSync } from "./pkg/patience_web.js";

/**
 * @typedef {{ ask: "hint" | "review" | "winningLine", save: object }
 *   | { ask: "findDeal", game: string, from: string, difficulty: string }} Question
 */

/** @param {Question} question @returns {unknown} */
function answer(question) {
  if (question.ask === "findDeal") return findDeal(question.game, question.from, question.difficulty);
  const game = Game.load(JSON.stringify(question.save));
  try {
    return JSON.parse(game[question.ask]());
  } finally {
    game.free();
  }
}

addEventListener("message", ({ data: { module, question } }) => {
  try {
    initSync({ module });
    postMessage({ answer: answer(question) });
  } catch (error) {
    // A trap, such as running out of memory, has no message that is meant for a player.
    const isTrap = error instanceof WebAssembly.RuntimeError || !(error instanceof Error);
    postMessage({ error: isTrap ? "The solver broke down." : error.message });
  }
});
