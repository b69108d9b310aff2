import { ruleList } from "../kit/rule-list.js";
import { openSheet } from "../kit/sheets.js";

/** @param {import("../kit/game.js").Game} game */
export function openRules(game) {
  openSheet("how-to-play", `How to play ${game.title}`, ruleList(game.rules()));
}
