// The sheet on which a game is set up. It opens with the choices that were made last time.

import { form, textField } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { openSheet } from "../kit/sheets.js";
import { Stored } from "../kit/storage.js";
import { createGame, fetchCatalogue } from "../net/api.js";
import { playerName } from "../net/seats.js";
import { go, pathOf } from "./navigation.js";

/** @import { Way } from "../kit/game.js" */
/** @import { Catalogue } from "../net/protocol.js" */

/** @type {Stored<Record<string, string>>} */
const lastChoices = new Stored("choices", {});

/** @param {Way} way */
export function openSetup(way) {
  const body = html("div", { class: "setup-body" });
  openSheet("setup", way.label, body);
  fetchCatalogue().then(
    (catalogue) => body.replaceWith(setupForm(way, catalogue)),
    (error) => body.replaceWith(html("p", { class: "problem", role: "alert" }, error.message)),
  );
}

/** @param {Way} way @param {Catalogue} catalogue */
function setupForm(way, catalogue) {
  /** @param {FormData} values */
  async function start(values) {
    const name = nameFrom(values);
    const id = await createGame({
      ...(await way.request(values, catalogue)),
      ...(name && { name }),
    });
    const chosen = [...values].filter(([, value]) => typeof value === "string");
    lastChoices.set(Object.assign(lastChoices.get(), Object.fromEntries(chosen)));
    go(pathOf(id));
  }
  return form("Start", start, nameField(), ...way.fields(catalogue, lastChoices.get()));
}

export function nameField() {
  const hints = { placeholder: "Optional", autocomplete: "nickname", maxlength: 40 };
  return textField("Your name", { name: "name", value: playerName.get(), ...hints });
}

/**
 * What was typed in a `nameField`, which is remembered for next time.
 * @param {FormData} values
 */
export function nameFrom(values) {
  playerName.set(String(values.get("name")).trim());
  return playerName.get();
}
