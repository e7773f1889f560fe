// The menu, and questions that need an answer before play goes on.

/** @import { Side } from "./types.js" */
import { find } from "./dom.js";

/**
 * Opens a dialog in place of any other, and gives the value of the button that closes it.
 * @param {string} id
 * @returns {Promise<string>}
 */
export function open(id) {
  for (const other of document.querySelectorAll("dialog")) other.close();
  const dialog = /** @type {HTMLDialogElement} */ (find(`#${id}`));
  dialog.returnValue = "";
  dialog.onclick = ({ target }) => {
    if (target === dialog) dialog.close();
  };
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      // The event is queued, so it can be about an earlier opening.
      if (!dialog.open) resolve(dialog.returnValue);
    };
  });
}

/** @param {Side} side */
export function askPromotion(side) {
  find("#promotion").dataset.side = side;
  return open("promotion");
}
