// What the game has to say: a sentence, perhaps a button, and at the end a headline.

import { button } from "../kit/controls.js";
import { html, redrawer, set, write } from "../kit/dom.js";
import { lettering } from "../kit/lettering.js";

export class MessageBox {
  #headline = html("h2");
  #text = html("p", { role: "status" });
  #offer = html("div", { class: "offer" });
  #redrawHeadline = redrawer(this.#headline);
  #redrawOffer = redrawer(this.#offer);
  /** @type {(() => void) | undefined} */
  #act;
  element = html(
    "div",
    { class: "message", tabindex: -1 },
    this.#headline,
    this.#text,
    this.#offer,
  );

  /** @param {string} text @param {import("../kit/game.js").Offer} [offer] */
  say(text, offer) {
    write(this.#text, text);
    this.#act = offer?.act;
    const act = () => this.#act?.();
    this.#redrawOffer(offer?.label ?? null, () => [
      offer && button(offer.label, act, { primary: true }),
    ]);
  }

  focus() {
    this.element.focus({ preventScroll: true });
  }

  /** @param {{headline: string, mood: string} | null} verdict Null while the game goes on. */
  announce(verdict) {
    set(this.element, { "data-mood": verdict?.mood });
    this.#redrawHeadline(verdict, () => [verdict && lettering(verdict.headline)]);
  }
}
