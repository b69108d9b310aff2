// The ways to start a game of Cracker.

import { choice } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { picture } from "../kit/paint.js";
import { DIGITS, marble } from "./art.js";
import { describeSize } from "./words.js";

/** @import { Way } from "../kit/game.js" */

const DAILY = "One code a day, the same for everyone: four marbles, five colours and ten guesses.";

/**
 * @param {string} label
 * @param {string} opponent
 * @returns {Way}
 */
function ofAnySize(label, opponent) {
  return {
    label,
    fields: ({ sizes }, last) => [
      choice(
        "size",
        "Size",
        sizes.map((size) => [
          size.name,
          html("b", {}, `${size.name} `),
          html(
            "span",
            { class: "colours" },
            ...[...DIGITS.slice(0, size.colours)].map((digit) => picture(marble(digit))),
          ),
          html("small", {}, describeSize(size).join(", ")),
        ]),
        last.size ?? "Original",
      ),
    ],
    request: (values, { sizes }) => {
      const chosen = sizes.find((size) => size.name === values.get("size")) ?? sizes[0];
      const { pegs, colours, guesses, repeats } = chosen;
      return { game: "cracker", opponent, pegs, colours, guesses, repeats };
    },
  };
}

/** @type {Way[]} */
export const WAYS = [
  ofAnySize("Duel a friend", "friend"),
  ofAnySize("Play alone", "computer"),
  {
    label: "Daily code",
    fields: () => [html("p", { class: "note" }, DAILY)],
    request: () => ({ game: "cracker", opponent: "computer", daily: true }),
  },
];
