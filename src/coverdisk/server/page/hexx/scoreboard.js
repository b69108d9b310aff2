// Both players, their scores and their clocks.

import { html, set, write } from "../kit/dom.js";
import { SeatCard } from "../kit/seat-card.js";
import { gem } from "./art.js";

/** @import { HexxState, Room, Side } from "../net/protocol.js" */

/** @type {Side[]} */
const SIDES = ["pink", "blue"];
const HURRY = 20;

export class Scoreboard {
  #cards = { pink: new SeatCard("pink", gem("pink")), blue: new SeatCard("blue", gem("blue")) };
  #balance = html("div", { class: "balance" });
  #ticking = 0;
  element = html(
    "div",
    { class: "players" },
    this.#cards.pink.element,
    this.#balance,
    this.#cards.blue.element,
  );

  /**
   * @param {HexxState} state
   * @param {Room} room
   * @param {Record<Side, number>} score Of the position on show.
   */
  show(state, room, score) {
    const { outcome, position } = state.shown;
    const turn = position.split(" ")[1] === "P" ? "pink" : "blue";
    const open = position.match(/[PB.]/g)?.length ?? 1;
    for (const side of SIDES) {
      const [mine, active] = [side === state.seat, side === (outcome ? outcome.winner : turn)];
      const moving = mine ? "Your turn" : room.players[side].level ? "Thinking" : "To move";
      const doing = active && (outcome ? "Winner" : moving);
      this.#cards[side].show(room, { mine, active, doing, score: score[side] });
      // One of the marks counted is the side to move.
      set(this.#balance, { [`--${side}-share`]: score[side] / Math.max(1, open - 1) });
    }
    this.#tick(state);
  }

  close() {
    clearTimeout(this.#ticking);
  }

  /**
   * The server calls the flag: this only counts down.
   * @param {HexxState} state
   */
  #tick(state) {
    const { clock, received } = state;
    this.close();
    if (!clock) return;
    for (const side of SIDES) {
      const spent = side === clock.running ? (performance.now() - received) / 1000 : 0;
      const left = Math.max(0, Math.ceil(clock.left[side] - spent));
      const face = this.#cards[side].extra;
      write(face, `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
      set(face, {
        role: "timer",
        "data-running": side === clock.running,
        "data-low": left <= HURRY,
      });
    }
    if (clock.running) this.#ticking = setTimeout(() => this.#tick(state), 200);
  }
}
