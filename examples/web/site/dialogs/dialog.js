// What all dialogs share: each opens at its heading, and leaves the focus somewhere useful.

import { byId, rescueFocus } from "../dom.js";

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/** @param {string} id */
export function openDialog(id) {
  const dialog = byId(id, HTMLDialogElement);
  if (dialog.open) return;
  dialog.onclose = rescueFocus;
  dialog.showModal();
  dialog.querySelector("h2")?.focus();
  dialog.scrollTop = 0;
}

/** @param {string} id */
export function closeDialog(id) {
  byId(id, HTMLDialogElement).close();
}
