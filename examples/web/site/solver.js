// Puts one question at a time to the worker.

/** @type {Worker | undefined} */
let worker;
let busy = false;

/** Drops the open question, if there is one. Its promise never settles. */
export function cancel() {
  if (!busy) return;
  worker?.terminate();
  [worker, busy] = [undefined, false];
}

/** @template T @param {import("./worker.js").Question} question @returns {Promise<T>} */
function ask(question) {
  cancel();
  const asked = (worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
  busy = true;
  return new Promise((resolve, reject) => {
    asked.onmessage = ({ data }) => {
      busy = false;
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.answer);
    };
    asked.onerror = () => {
      cancel();
      reject(new Error("the solver could not be loaded"));
    };
    asked.postMessage(question);
  });
}

/** @param {string} save @returns {Promise<import("./engine.js").Hint | null>} */
export const hint = (save) => ask({ ask: "hint", save });

/** @param {string} save @returns {Promise<import("./engine.js").Review>} */
export const review = (save) => ask({ ask: "review", save });

/** @param {string} game @param {string} from @returns {Promise<string>} */
export const winnableDeal = (game, from) => ask({ ask: "winnable", game, from });
