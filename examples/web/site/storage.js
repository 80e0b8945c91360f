// What outlasts a reload. Each entry is JSON with a version; docs/web.md has the format.

import { make, reason } from "./dom.js";
import { notify } from "./messages.js";

const VERSION = 1;

/** What could not be stored, so that this visit still remembers it. @type {Map<string, string>} */
const unstored = new Map();
/** Keys with a damaged entry that could not be copied aside, and so must stay. @type {Set<string>} */
const locked = new Set();
let hasWarned = false;

/** @template T @param {() => T} use @returns {T | undefined} */
function withStorage(use) {
  try {
    return use();
  } catch {
    if (!hasWarned) notify("This browser does not let the page store anything, so your game will not survive a reload.");
    hasWarned = true;
    return undefined;
  }
}

/**
 * Reads an entry. One that `check` throws on is kept aside, and the player is told.
 * @template T
 * @param {string} name @param {string} what @param {(entry: Record<string, unknown>) => T} check
 * @returns {T | undefined}
 */
export function read(name, what, check) {
  const key = `patience/${name}`;
  const text = unstored.get(key) ?? (locked.has(key) ? null : withStorage(() => localStorage.getItem(key)));
  if (typeof text !== "string") return undefined;
  try {
    const entry = JSON.parse(text);
    if (entry?.version > VERSION) throw new Error(`it has version ${entry.version}, from a newer page`);
    if (entry?.version !== VERSION) throw new Error("it has no known version");
    return check(entry);
  } catch (error) {
    locked.add(key);
    withStorage(() => {
      localStorage.setItem(`patience/aside/${name}/${Date.now()}`, text);
      localStorage.removeItem(key);
      locked.delete(key);
    });
    const accept = () => make("a", { href: URL.createObjectURL(new Blob([text])), download: "patience-kept.txt" }).click();
    notify(`Your ${what} could not be read (${reason(error)}). It is kept aside in this browser.`, { label: "Download it", accept });
    return undefined;
  }
}

/** @param {string} name @param {object} entry */
export function store(name, entry) {
  const [key, text] = [`patience/${name}`, JSON.stringify({ version: VERSION, ...entry })];
  unstored.set(key, text);
  if (locked.has(key)) return;
  withStorage(() => {
    localStorage.setItem(key, text);
    unstored.delete(key);
  });
}
