// The top of the game screen: the way home, what is being played, the rules and the sound.

import { iconButton } from "../kit/controls.js";
import { fill, html, redrawer, set } from "../kit/dom.js";
import { icon, lettering } from "../kit/lettering.js";
import { muted } from "../kit/sound.js";
import { go } from "./navigation.js";
import { openRules } from "./rules.js";

export class Bar {
  #heading = html("div", { class: "heading" });
  #redraw = redrawer(this.#heading);

  /** @param {import("../kit/game.js").Game} game */
  constructor(game) {
    this.element = html(
      "header",
      { class: "bar" },
      iconButton("back", "Front page", () => go("/")),
      this.#heading,
      iconButton("help", "How to play", () => openRules(game)),
      muteButton(),
    );
  }

  /** @param {{title: string, facts: string}} heading */
  show({ title, facts }) {
    this.#redraw([title, facts], () => [html("h1", {}, lettering(title)), html("p", {}, facts)]);
  }
}

function muteButton() {
  const toggle = iconButton("sound", "Mute", () => {
    muted.set(!muted.get());
    draw();
  });
  const draw = () =>
    fill(
      set(toggle, { "aria-pressed": String(muted.get()) }),
      icon(muted.get() ? "muted" : "sound"),
    );
  return draw();
}
