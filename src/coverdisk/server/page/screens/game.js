// The screen of a game in play. It follows the connection, and leaves the board to a view.

import { GAMES } from "../games.js";
import { confetti } from "../kit/confetti.js";
import { html, redrawer, set, write } from "../kit/dom.js";
import { play } from "../kit/sound.js";
import { counted, dayOf, dotted } from "../kit/words.js";
import { Connection } from "../net/connection.js";
import { actionsFor, hasFreeSeat } from "./actions.js";
import { Bar } from "./bar.js";
import { MessageBox } from "./message-box.js";
import { openShare } from "./share.js";

/** @import { Offer, View } from "../kit/game.js" */
/** @import { Invitation, Message, Room, State } from "../net/protocol.js" */

const LOST = "Connection lost. Reconnecting…";
const DISPLACED = "Open in too many tabs. Reload to play.";
const VERDICTS = /** @type {const} */ ({
  won: { headline: "You win!", mood: "won", sound: "win" },
  lost: { headline: "You lose", mood: "lost", sound: "lose" },
  drawn: { headline: "A draw", mood: "drawn", sound: "draw" },
  watched: { headline: "Game over", mood: "drawn", sound: "win" },
});

/** @param {string | null} seat @param {string | null} winner */
function verdictFor(seat, winner) {
  if (!winner) return VERDICTS.drawn;
  if (!seat) return VERDICTS.watched;
  return winner === seat ? VERDICTS.won : VERDICTS.lost;
}

export class GameScreen {
  #messages = new MessageBox();
  #actions = html("fieldset", { class: "actions", "aria-label": "Actions" });
  #redrawActions = redrawer(this.#actions);
  #footnote = html("p", { class: "footnote" });
  #warning = html("p", { class: "warning", role: "alert" });
  #closing = new AbortController();
  /** @type {State | undefined} The one on show. */
  #state;
  /** @type {State | undefined} One that waits for the move before it to come to rest. */
  #held;
  #restsAt = 0;
  /** @type {View<State> | undefined} It is made from the first state. */
  #view;
  /** @type {HTMLDialogElement | undefined} */
  #shareSheet;

  /** @param {Invitation} invitation @param {(reason: Error) => void} gone */
  constructor(invitation, gone) {
    this.game = GAMES[invitation.game];
    this.connection = new Connection(invitation.room.id, {
      receive: (message) => this.#receive(message),
      lost: () => this.#showConnection(),
      gone,
    });
    this.bar = new Bar(this.game);
    this.element = html("div", { class: `game ${invitation.game}` }, this.#warning);
    // The second half of a double click would land on whichever button had come in its place.
    this.#actions.addEventListener(
      "click",
      (event) => event.detail > 1 && event.stopPropagation(),
      { capture: true },
    );
    const { signal } = this.#closing;
    addEventListener("keydown", (event) => this.#press(event), { signal });
    // Input never waits for an animation.
    addEventListener("pointerdown", () => this.#release(), { signal });
  }

  close() {
    this.#closing.abort();
    this.#held = undefined;
    this.connection.close();
    this.#view?.close?.();
  }

  /** @param {string} [text] @param {Offer} [offer] */
  say(text, offer) {
    this.#messages.say(text || (this.#state?.message ?? ""), offer);
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "pong") return;
    this.#release();
    if (message.type === "state") this.#pace(message);
    else if (message.type === "room") this.#showRoom(message.room);
    else if (message.type === "position") this.#view?.showEarlier?.(message);
    else if (message.type === "refused") {
      this.#view?.revert();
      this.say(message.message);
      play("refuse");
    }
  }

  /**
   * A quick reply waits until the move that it answers has been seen.
   * @param {State} state
   */
  #pace(state) {
    const wait = state.events.length ? this.#restsAt - performance.now() : 0;
    this.#held = state;
    if (wait > 0) setTimeout(() => this.#held === state && this.#release(), wait);
    else this.#release();
  }

  #release() {
    const state = this.#held;
    this.#held = undefined;
    if (state) this.#show(state);
  }

  /** @param {State} state */
  #show(state) {
    const before = this.#state;
    this.#state = state;
    this.say();
    const view = this.#view ?? this.#layOut(state);
    const moving = view.show(state);
    this.#restsAt = performance.now() + moving;
    this.bar.show(view.heading());
    this.#showRoom(state.room);
    this.#showConnection();

    const verdict = state.over ? verdictFor(state.seat, view.winner()) : null;
    set(this.element, { "data-over": state.over, "--rests-in": `${moving}ms` });
    this.#messages.announce(verdict);
    if (verdict && before && !before.over) {
      play(verdict.sound, moving);
      if (verdict.mood === "won") confetti(view.stage, moving);
    }

    if (!hasFreeSeat(state)) this.#shareSheet?.close();
    else if (!before && state.seat && !state.moves && !state.over) this.#invite(state);
    const joined = before && hasFreeSeat(before) && !hasFreeSeat(state);
    if (joined || state.actions.includes("accept")) play("notice");
  }

  /** @param {State} state */
  #layOut(state) {
    this.#view = this.game.view(this, state);
    const { players, stage, detail } = this.#view;
    const top = [this.bar.element, players, stage, this.#messages.element];
    this.element.prepend(...top, detail, this.#actions, this.#footnote);
    return this.#view;
  }

  /** @param {State} state */
  #invite(state) {
    this.#shareSheet = openShare(state.room);
  }

  /** @param {Room} room */
  #showRoom(room) {
    const state = this.#state;
    if (!state) return;
    this.#view?.showRoom(room);
    const moveless = state.actions.filter((action) => action !== "move" && action !== "guess");
    this.#redrawActions([moveless, state.over, room.request, hasFreeSeat(state)], () =>
      actionsFor(
        state,
        (command) => this.connection.send(command),
        () => this.#invite(state),
      ),
    );
    const others = room.watchers - Number(!state.seat);
    const audience = state.seat
      ? `${others} watching`
      : `You and ${counted(others, "other")} are watching`;
    write(
      this.#footnote,
      dotted(
        others > 0 ? audience : !state.seat && "You are watching",
        room.round > 1 && `Game ${room.round}`,
        room.draws > 0 && counted(room.draws, "draw"),
        `Kept until ${dayOf(room.expires)}`,
      ),
    );
  }

  #showConnection() {
    const { live, displaced } = this.connection;
    write(this.#warning, live ? "" : displaced ? DISPLACED : LOST);
    this.#actions.disabled = !live;
    document.title = dotted(live ? this.#news() : "Connection lost", this.game.title, "Coverdisk");
  }

  /** What the tab's title says to a player who is looking at something else. */
  #news() {
    const actions = this.#state?.actions ?? [];
    if (["move", "guess", "code"].some((action) => actions.includes(action))) return "● Your turn";
    if (actions.includes("accept")) return "● Your answer";
    return this.#state?.over && "Game over";
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const elsewhere = event.ctrlKey || event.metaKey || event.altKey;
    if (elsewhere || document.querySelector("dialog[open]")) return;
    const activates = ["Enter", " "].includes(event.key);
    if (activates && /** @type {Element} */ (event.target).closest("button, a")) return;
    // Only moving about repeats: a held key must not fill a board with guesses.
    if (event.repeat && !/^(Arrow|Page|Backspace)/.test(event.key)) return;
    this.#release();
    if (this.#view?.press(event.key)) event.preventDefault();
  }
}
