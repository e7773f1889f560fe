// The options that a browser remembers.

import { findAll } from "./dom.js";

const KEY = "tabuleiro-settings";

/** @type {Record<string, boolean>} */
export const settings = { hints: true, coordinates: true, sounds: true, ...stored() };

/** @returns {Record<string, boolean>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

function store() {
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // Where storage is forbidden, the choice lasts as long as the page.
  }
}

/**
 * Ties the menu's checkboxes to the settings.
 * @param {() => void} onChange
 */
export function bindSettings(onChange) {
  for (const box of /** @type {HTMLInputElement[]} */ (findAll("[data-setting]"))) {
    const name = box.dataset.setting ?? "";
    box.checked = settings[name];
    box.addEventListener("change", () => {
      settings[name] = box.checked;
      store();
      onChange();
    });
  }
}
