// Saving a finished game as a file.

import { html, range } from "../kit/dom.js";
import { icon } from "../kit/lettering.js";
import { openNotice, openSheet } from "../kit/sheets.js";
import { fetchFile } from "../net/api.js";

/** @import { State } from "../net/protocol.js" */

/** The server keeps so many before the present one. */
const ROUNDS_KEPT = 20;

/**
 * The file of the present round came with its state, so it can be saved after a host has left.
 * @param {string} label
 * @param {State} state
 * @param {number} round
 */
export function downloadLink(label, { room, shown, file }, round) {
  const download = `${shown.game}-${room.id.slice(0, 6)}-${round}.json`;

  /** @param {MouseEvent} event */
  async function onclick(event) {
    event.preventDefault();
    try {
      const game = round === room.round ? file : await fetchFile(room.id, round);
      const href = URL.createObjectURL(new Blob([JSON.stringify(game)]));
      html("a", { href, download }).click();
    } catch (error) {
      openNotice("Not saved", /** @type {Error} */ (error).message);
    }
  }
  const href = `/api/games/${room.id}/file?round=${round}`;
  const title = "Save the game, to review it in Coverdisk's window";
  const face = [icon("download"), html("span", {}, label)];
  return html("a", { class: "button", href, download, title, onclick }, ...face);
}

/** @param {State} state */
export function openEarlierGames(state) {
  const rounds = range(state.room.round).slice(1).slice(-ROUNDS_KEPT).reverse();
  const links = rounds.map((round) => downloadLink(`Download game ${round}`, state, round));
  openSheet("earlier", "Earlier games", ...links);
}
