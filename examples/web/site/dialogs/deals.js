// Dealing by number, and the link to a deal.

import { byId, reason, write } from "../dom.js";
import { Game } from "../engine.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import { Dealer } from "../dealer.js" */
/** @import { State } from "../engine.js" */

const [number, link] = [byId("number", HTMLInputElement), byId("link", HTMLInputElement)];

async function copyLink() {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    write("copy", "Copied");
  } catch {
    write("copy", "Press Ctrl+C");
  }
}

/** The deal can change while the dialog is open, with a choice of difficulty. @param {State} state */
export function showLink({ about, deal }) {
  const address = new URL(`?${new URLSearchParams({ game: about.name, deal: deal ?? "" })}`, location.href).href;
  if (link.value === address) return;
  link.value = address;
  number.value = deal ?? "";
}

/** @param {State} state @param {Dealer} dealer */
export function showDeals(state, dealer) {
  number.value = state.deal ?? "";
  write("number-error", "");
  write("copy", "Copy");
  byId("copy", HTMLButtonElement).onclick = copyLink;
  byId("by-number", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    try {
      dealer.open(Game.deal(state.about.name, number.value));
      closeDialog("deals");
    } catch (error) {
      write("number-error", reason(error));
    }
  };
  openDialog("deals");
}
