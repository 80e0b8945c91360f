// Puts one question at a time to the worker.

import { reason } from "./dom.js";
import { compiledModule } from "./engine.js";
import { say } from "./messages.js";

/** @import { Question } from "./worker.js" */

/**
 * @typedef {object} Answers
 * @property {{ moves: string[], warning: string } | null} hint
 * @property {{ words: string, isWinnable: boolean, kept: number | null, instead: string[] }} review
 * @property {string[] | null} winningLine
 * @property {string} findDeal
 */

/** @type {Worker | undefined} */
let worker;
let isBusy = false;

/** Drops the open question, if there is one. It is never answered. */
export function cancel() {
  if (!isBusy) return;
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  worker = undefined;
  isBusy = false;
}

/**
 * Asks a question in place of any other. After a failure the player can try again, with a fresh worker.
 * @template {Question} Q
 * @param {Q} question
 * @param {string} meanwhile What to show while waiting.
 * @param {(answer: Answers[Q["ask"]]) => void} use
 */
export function ask(question, meanwhile, use) {
  /** @param {unknown} error */
  const fail = (error) => {
    cancel();
    const retry = { label: "Try again", accept: () => ask(question, meanwhile, use) };
    say(reason(error), { isProblem: true, offers: [retry] });
  };
  cancel();
  say(meanwhile);
  isBusy = true;
  worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => fail("The solver could not be downloaded.");
  worker.onmessage = ({ data }) => {
    if ("error" in data) return fail(data.error);
    isBusy = false;
    use(data.answer);
  };
  worker.postMessage({ module: compiledModule(), question });
}
