// What the page tells the player.

import { byId, make, write } from "./dom.js";

/** @typedef {{ label: string, accept: () => void }} Offer A button beside a message. */

const rescue = byId("rescue", HTMLButtonElement);

/**
 * Shows a line under the table, which a screen reader also speaks.
 * @param {string} text
 * @param {{ refused?: boolean, offer?: Offer }} [options]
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

/** Shows a notice until it is dismissed, or its offer is taken. @param {string} text @param {Offer} [offer] */
export function notify(text, offer) {
  const notice = make("div");
  notice.append(make("p", { textContent: text }));
  if (offer) {
    const onclick = () => {
      notice.remove();
      offer.accept();
    };
    notice.append(make("button", { textContent: offer.label, onclick }));
  }
  notice.append(make("button", { textContent: "Dismiss", onclick: () => notice.remove() }));
  byId("notices", HTMLElement).append(notice);
}
