// The line to one game. It notices when it is lost, mends itself, and repeats an unanswered move.

import { fetchInvitation, NoSuchGame } from "./api.js";
import { forgetSeat, keepSeat, seatIn } from "./seats.js";

/** @import { Command, Message, State } from "./protocol.js" */

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} receive
 * @property {() => void} lost It is mended when the next state is received.
 * @property {(reason: Error) => void} gone The game is no longer on the server.
 */

// All in milliseconds.
const QUIET_BEFORE_PING = 10_000;
const ANSWER_WITHIN = 6000;
const [FIRST_RETRY, SLOWEST_RETRY] = [250, 4000];

const DISPLACED = 4409;

export class Connection {
  /** Whether the server has answered since the line was last lost. */
  live = false;
  /** Whether it was lost because this seat has too many newer sockets. */
  displaced = false;
  /** @type {Command | null} A move, guess or code that the server has not answered yet. */
  pending = null;
  /** @type {WebSocket | null} */
  #socket = null;
  #round = 0;
  #retry = FIRST_RETRY;
  /** The one thing that is waited for: the next attempt, the next ping, or an answer. */
  #timer = 0;
  #closing = new AbortController();

  /** @param {string} id @param {Listener} listener */
  constructor(id, listener) {
    this.id = id;
    this.listener = listener;
    // A phone that has slept or changed its network may hold a socket that leads nowhere.
    for (const change of ["online", "offline", "visibilitychange"]) {
      addEventListener(change, () => this.#check(), { signal: this.#closing.signal });
    }
    this.#open();
  }

  /** A move, guess or code is kept until it is answered. The rest are sent once or not at all. */
  send(/** @type {Command} */ command) {
    if (["move", "guess", "code"].includes(command.do)) this.pending = command;
    if (this.live) this.#transmit(command);
  }

  close() {
    this.#closing.abort();
    this.#hangUp();
  }

  #open() {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/api/games/${this.id}/socket`);
    socket.onopen = () =>
      this.#transmit({ do: "hello", token: seatIn(this.id)?.token, guide: true });
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#lose(event.code === DISPLACED);
    this.#socket = socket;
    this.#after(ANSWER_WITHIN, () => this.#lose());
  }

  /** @param {object} command */
  #transmit(command) {
    this.#socket?.send(JSON.stringify(command));
    this.#after(ANSWER_WITHIN, () => this.#lose());
  }

  /** @param {Message} message */
  #receive(message) {
    this.#after(QUIET_BEFORE_PING, () => this.#check());
    if (message.type === "state") this.#follow(message);
    if (message.type === "refused") {
      this.pending = null;
      if (message.reason === "bad-token") {
        forgetSeat(this.id);
        this.#lose();
      }
    }
    this.listener.receive(message);
  }

  /** @param {State} state */
  #follow(state) {
    state.received = performance.now();
    if (this.pending && !this.#isDue(this.pending, state)) this.pending = null;
    if (this.pending && !this.live) this.#transmit(this.pending);
    [this.live, this.#retry, this.#round] = [true, FIRST_RETRY, state.room.round];

    // A rematch swaps the sides.
    const held = seatIn(this.id);
    if (held && state.seat && held.seat !== state.seat)
      keepSeat(this.id, { ...held, seat: state.seat });
  }

  /**
   * Whether the game is still waiting for `command`.
   * @param {Command} command
   * @param {State} state
   */
  #isDue(command, state) {
    const current = !("moves" in command) || command.moves === state.moves;
    return current && state.room.round === this.#round && state.actions.includes(command.do);
  }

  #check() {
    if (this.live) this.#transmit({ do: "ping" });
    else if (!this.#socket) this.#open();
  }

  #lose(displaced = false) {
    this.#hangUp();
    this.displaced = displaced;
    this.listener.lost();
    // To come back unasked would only push out the next socket, and so on for ever.
    if (displaced) return;
    // At random, so that a server which has restarted is not met by everyone at once.
    this.#after(this.#retry * (0.5 + Math.random() / 2), () => this.#open());
    this.#retry = Math.min(1.5 * this.#retry, SLOWEST_RETRY);
    // A socket that fails does not say why.
    fetchInvitation(this.id).catch((error) => {
      if (error instanceof NoSuchGame && !this.#closing.signal.aborted) this.listener.gone(error);
    });
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    [this.#socket, this.live] = [null, false];
  }

  /** @param {number} delay @param {() => void} act */
  #after(delay, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }
}
