// A game of Cracker on the screen: the marbles being chosen, and the board that the server sends.

import { button } from "../kit/controls.js";
import { html, set } from "../kit/dom.js";
import { lettering } from "../kit/lettering.js";
import { mayMove } from "../kit/motion.js";
import { ruleList } from "../kit/rule-list.js";
import { play } from "../kit/sound.js";
import { dotted } from "../kit/words.js";
import { Board } from "./board.js";
import { Marbles } from "./marbles.js";
import { Palette } from "./palette.js";
import { reminder, rules } from "./pictures.js";
import { pegsOf } from "./pieces.js";
import { Scoreboard } from "./scoreboard.js";
import * as words from "./words.js";

/** @import { Host, View } from "../kit/game.js" */
/** @import { CrackerState, Room } from "../net/protocol.js" */

/** Milliseconds from one peg to the next, as in the style sheet. They can be counted by ear. */
const PEG_INTERVAL = 130;

/** @implements {View<CrackerState>} */
export class CrackerView {
  /** The marbles chosen so far, for a guess or for a code to hide. */
  #draft = "";
  /** Whether the other player's board is on show, as it can be for a watcher or afterwards. */
  #turned = false;
  turnButton = button("See the other board", () => this.#turn());
  detail = html("div", { class: "detail" }, reminder(), ruleList(rules()));

  /** @param {Host} host @param {CrackerState} state */
  constructor(host, state) {
    const { size, room, duel } = state;
    const takeBack = (/** @type {number} */ place) => this.#takeBack(place);
    this.host = host;
    this.state = state;
    this.scoreboard = new Scoreboard(room);
    this.players = this.scoreboard.element;
    this.board = new Board(size, Boolean(duel), takeBack);
    this.palette = new Palette(
      size.colours,
      (digit) => this.#add(digit),
      () => takeBack(-1),
    );
    this.secret = new Marbles(size.pegs, takeBack);
    this.hideButton = button("Hide this code", () => this.#submit(), { primary: true });
    this.maker = html(
      "div",
      { class: "maker card", "--pegs": size.pegs },
      html("h2", {}, lettering("Hide a code")),
      this.secret.element,
      this.hideButton,
    );
    const parts = [this.board.element, this.maker, this.palette.element, this.turnButton];
    this.stage = html("div", { class: "stage" }, ...parts);
  }

  /** @param {CrackerState} state */
  show(state) {
    const before = this.state;
    this.state = state;
    const anew = state.room.round !== before.room.round;
    if (anew) this.#turned = false;
    if (anew || state.moves !== before.moves || this.#task !== taskIn(before)) this.#draft = "";
    this.#draw(state !== before);

    const marks = state.moves > before.moves && state.shown.marks.at(-1);
    if (!marks) return 0;
    const pegs = pegsOf(marks, state.size.pegs);
    for (const [n, peg] of pegs.entries()) play(peg, (n + 1) * PEG_INTERVAL);
    return mayMove() ? (pegs.length + 1) * PEG_INTERVAL : 0;
  }

  revert() {
    this.#draft = this.#draft.slice(0, this.state.size.pegs - 1);
    this.#draw();
  }

  /** @param {Room} room */
  showRoom(room) {
    this.scoreboard.show(this.state, room);
  }

  /** @param {string} key */
  press(key) {
    const digit = this.palette.digitFor(key);
    if (digit) this.#add(digit);
    else if (key === "Backspace") this.#takeBack(-1);
    else if (key === "Enter") this.#submit();
    else return false;
    return true;
  }

  heading() {
    const { duel, date, size } = this.state;
    const [marbles, colours, , repeats] = words.describeSize(size);
    const title = duel ? "Duel" : date ? "Daily code" : "Cracker";
    return { title, facts: date ?? dotted(marbles, repeats ?? colours) };
  }

  winner() {
    const { duel, shown } = this.state;
    if (duel) return duel.winner;
    return shown.outcome?.winner === "breaker" ? "first" : "maker";
  }

  get #task() {
    return taskIn(this.state);
  }

  get #mayEdit() {
    return this.#task && !this.host.connection.pending;
  }

  /** @param {string} digit */
  #add(digit) {
    const { pegs } = this.state.size;
    if (!this.#mayEdit || this.#draft.length === pegs) return;
    play("marble");
    this.#edit(this.#draft + digit);
    if (this.#task === "guess") this.#submit();
    else if (this.#draft.length === pegs) this.hideButton.focus();
  }

  /** @param {number} place Or -1 for the last. */
  #takeBack(place) {
    if (!this.#mayEdit || !this.#draft) return;
    const marbles = [...this.#draft];
    marbles.splice(place, 1);
    play("take-back");
    this.#edit(marbles.join(""));
  }

  /** @param {string} draft */
  #edit(draft) {
    this.#draft = draft;
    this.#draw();
    const missing = this.state.size.pegs - draft.length;
    if (missing) this.host.say(draft && words.describeDraft(draft, missing));
    else if (this.#task === "code") this.host.say(words.CODE_IS_READY);
  }

  #submit() {
    const { connection } = this.host;
    const { size, moves } = this.state;
    if (!this.#mayEdit || this.#draft.length < size.pegs) return;
    if (this.#task === "code") connection.send({ do: "code", code: this.#draft });
    else connection.send({ do: "guess", guess: this.#draft, moves });
    if (!connection.live) this.host.say(words.SENDING);
  }

  #draw(lively = false) {
    const { duel, seat, over, size } = this.state;
    const hiding = this.#task === "code";
    this.board.show(this.#scene(), lively);
    this.secret.show(hiding ? this.#draft : "", hiding);
    this.hideButton.disabled = this.#draft.length < size.pegs;
    this.palette.element.disabled = !this.#task;
    set(this.maker, { hidden: !hiding });
    set(this.palette.element, { hidden: over || !seat });

    this.turnButton.hidden = !duel || Boolean(seat && !over);
  }

  #turn() {
    this.#turned = !this.#turned;
    this.#draw();
    const [breaker] = this.#seats();
    const { seat, room } = this.state;
    this.host.say(breaker === seat ? "" : words.whoseBoard(room.players[breaker].name));
  }

  /** In a duel: the seat whose guesses are on show, and then the other. */
  #seats() {
    const secondFirst = (this.state.seat === "second") !== this.#turned;
    return secondFirst ? ["second", "first"] : ["first", "second"];
  }

  /** @returns {import("./board.js").Scene} */
  #scene() {
    const { duel, seat, shown, room } = this.state;
    const draft = this.#task === "guess" ? this.#draft : null;
    const own = { marks: shown.marks, guesses: shown.guesses, code: shown.code ?? null };
    if (!duel) return { ...own, draft, rival: null };

    const seats = this.#seats();
    const [breaker, maker] = seats.map((each) => duel.players[each]);
    const theirs = { marks: breaker.marks, guesses: breaker.guesses ?? [], code: maker.code };
    const rival = { name: room.players[seats[1]].name, marks: maker.marks };
    return { ...(seats[0] === seat ? own : theirs), draft, rival };
  }
}

/**
 * What this seat is to make out of marbles, if anything.
 * @param {CrackerState} state
 */
function taskIn({ actions }) {
  return actions.find((action) => action === "code" || action === "guess");
}
