// What the page tells the player.

import { byId, make, write } from "./dom.js";

const rescue = byId("rescue", HTMLButtonElement);

/**
 * Shows a line under the table, which a screen reader also speaks.
 * @param {string} text
 * @param {{ refused?: boolean, offer?: { label: string, accept: () => void } }} [options]
 */
export function say(text, { refused = false, offer } = {}) {
  write("message", text);
  byId("message", HTMLElement).classList.toggle("refused", refused);
  rescue.hidden = !offer;
  rescue.textContent = offer?.label ?? "";
  rescue.onclick = offer?.accept ?? null;
}

/** Tells a screen reader what others can see for themselves. @param {string} text */
export function announce(text) {
  write("announcer", text);
}

/**
 * Shows a notice until it is dismissed.
 * @param {string} text @param {string} [download] Stored text that the player may take a copy of.
 */
export function notify(text, download) {
  const notice = make("div");
  notice.append(make("p", { textContent: text }));
  if (download !== undefined) {
    const save = () => make("a", { href: URL.createObjectURL(new Blob([download])), download: "patience-kept.txt" }).click();
    notice.append(make("button", { textContent: "Download it", onclick: save }));
  }
  notice.append(make("button", { textContent: "Dismiss", onclick: () => notice.remove() }));
  byId("notices", HTMLElement).append(notice);
}
