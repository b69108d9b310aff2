// The colours to choose from, and the button that takes one back.

import { iconButton } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { picture } from "../kit/paint.js";
import { capitalised } from "../kit/words.js";
import { DIGITS, MARBLES, marble } from "./art.js";

/**
 * The five colours of the original have letters too.
 * @type {Record<string, string>}
 */
const LETTERS = { r: "1", g: "2", b: "3", y: "4", m: "5" };

export class Palette {
  /**
   * @param {number} colours
   * @param {(digit: string) => void} add
   * @param {() => void} erase
   */
  constructor(colours, add, erase) {
    this.digits = [...DIGITS.slice(0, colours)];
    this.buttons = this.digits.map((digit) =>
      html(
        "button",
        {
          class: "button colour",
          "aria-label": capitalised(MARBLES[digit].name),
          onclick: () => add(digit),
        },
        picture(marble(digit)),
        html("small", {}, digit),
      ),
    );
    const eraser = iconButton("erase", "Take back a marble", erase);
    const shape = { "--keys": colours + 1, "--rows": colours > 6 ? 2 : 1 };
    this.element = html(
      "fieldset",
      { class: "palette", "aria-label": "Colours", ...shape },
      ...this.buttons,
      eraser,
    );
  }

  /**
   * The colour that a key stands for, if this game has it.
   * @param {string} key
   */
  digitFor(key) {
    const digit = LETTERS[key.toLowerCase()] ?? key;
    return this.digits.includes(digit) ? digit : undefined;
  }
}
