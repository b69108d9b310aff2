// What the game has to say: a sentence, perhaps a button, and at the end a headline.

import { button } from "../kit/controls.js";
import { fill, html, redrawer, set, write } from "../kit/dom.js";
import { lettering } from "../kit/lettering.js";

export class MessageBox {
  #headline = html("h2");
  #text = html("p", { role: "status" });
  #offer = html("div", { class: "offer" });
  #redrawHeadline = redrawer(this.#headline);
  element = html("div", { class: "message" }, this.#headline, this.#text, this.#offer);

  /** @param {string} text @param {import("../kit/game.js").Offer} [offer] */
  say(text, offer) {
    write(this.#text, text);
    fill(this.#offer, offer && button(offer.label, offer.act, { primary: true }));
  }

  /** @param {{headline: string, mood: string} | null} verdict Null while the game goes on. */
  announce(verdict) {
    set(this.element, { "data-mood": verdict?.mood });
    this.#redrawHeadline(verdict, () => [verdict && lettering(verdict.headline)]);
  }
}
