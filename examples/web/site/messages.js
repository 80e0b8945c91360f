// What the page tells the player.

import { byId, make, rescueFocus, write } from "./dom.js";

/** @typedef {{ label: string, accept: () => void }} Offer A button beside a message. */

const buttons = [...byId("offers", HTMLElement).querySelectorAll("button")];

/** What was last said, which comes back after a remark. */
let standing = { text: "", isProblem: false };

/** @param {{ text: string, isProblem: boolean }} line */
function show({ text, isProblem }) {
  write("message", text);
  byId("message", HTMLElement).classList.toggle("problem", isProblem);
}

/** Answers a slip of the hand. It covers the line that stands, and leaves its offers. @param {string} text */
export function remark(text) {
  repeatIfShown(text);
  show({ text, isProblem: true });
}

/** A screen reader speaks only changes, so a line that is asked for again is announced. */
export function repeatIfShown(text = standing.text) {
  if (byId("message", HTMLElement).textContent === text) announce(text);
}

export const dropRemark = () => show(standing);

/**
 * Shows a line by the table, which a screen reader also speaks.
 * @param {string} text
 * @param {{ isProblem?: boolean, offers?: Offer[] }} [options]
 */
export function say(text, { isProblem = false, offers = [] } = {}) {
  const hadFocus = buttons.some((button) => button === document.activeElement);
  standing = { text, isProblem };
  show(standing);
  // The buttons are reused, so that Enter can be pressed again and again.
  buttons.forEach((button, index) => {
    const offer = offers.at(index);
    button.hidden = !offer;
    button.textContent = offer?.label ?? "";
    button.onclick = offer?.accept ?? null;
  });
  if (hadFocus) rescueFocus();
}

/** Tells a screen reader what others can see for themselves, even twice running. @param {string} text */
export function announce(text) {
  byId("announcer", HTMLElement).replaceChildren(make("span", { textContent: text }));
}

/** Shows a notice until it is dismissed, or its offer is taken. @param {string} text @param {Offer} [offer] */
export function notify(text, offer) {
  const notice = make("div");
  /** @param {Offer} choice */
  const button = ({ label, accept }) => {
    const onclick = () => {
      notice.remove();
      rescueFocus();
      accept();
    };
    return make("button", { textContent: label, onclick });
  };
  notice.append(make("p", { textContent: text }));
  if (offer) notice.append(button(offer));
  notice.append(button({ label: "Dismiss", accept: () => {} }));
  byId("notices", HTMLElement).append(notice);
}
