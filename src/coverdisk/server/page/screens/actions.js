// The buttons under a game. The server says which commands this seat may send.

import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { icon } from "../kit/lettering.js";
import { confirmFirst } from "../kit/sheets.js";
import { go } from "./navigation.js";

/** @import { Command, State } from "../net/protocol.js" */
/** @typedef {(command: Command) => void} Send */

const REQUESTS = { takeback: "Take back?", rematch: "Rematch?" };

/**
 * @param {State} state
 * @param {Send} send
 * @param {() => void} invite
 */
export function actionsFor(state, send, invite) {
  if (state.actions.includes("accept")) return [request(state, send)];
  if (state.over) return afterTheGame(state, send);
  if (!state.seat) return [button("Start a game of your own", () => go("/"))];

  const refuses = (/** @type {string} */ name) => !state.actions.includes(name);
  const takeBack = () => send({ do: "takeback" });
  const [verb, consequence] = isAlone(state)
    ? ["Give up", "The cover will come off, and the game will be lost."]
    : ["Resign", "The game will end, and your opponent will win."];
  const resign = () => confirmFirst(`${verb}?`, consequence, verb, () => send({ do: "resign" }));
  return [
    hasFreeSeat(state)
      ? button("Invite", invite, { icon: "share", primary: true })
      : state.shown.game === "hexx" &&
        button("Take back", takeBack, { icon: "undo", disabled: refuses("takeback") }),
    button(verb, resign, { icon: "flag", disabled: refuses("resign") }),
  ];
}

/** @param {State} state */
export function hasFreeSeat({ room }) {
  return Object.values(room.players).some((player) => !player.joined);
}

/** @param {State} state */
function isAlone({ room }) {
  return Object.keys(room.players).length === 1;
}

/** @param {State} state @param {Send} send */
function request({ room }, send) {
  return (
    room.request &&
    question(
      REQUESTS[room.request.kind],
      button("Accept", () => send({ do: "accept" }), { primary: true }),
      button("Decline", () => send({ do: "decline" })),
    )
  );
}

/** @param {State} state @param {Send} send */
function afterTheGame(state, send) {
  const [rematch, leave] = [() => send({ do: "rematch" }), () => go("/")];
  const offered = state.actions.includes("rematch");
  const file = { href: `/api/games/${state.room.id}/file`, download: true };
  const title = "Save the game, to review it in Coverdisk's window";
  const label = [icon("download"), html("span", {}, "Download")];
  const download = html("a", { class: "button", ...file, title }, ...label);
  if (offered && isAlone(state)) {
    const answers = [button("YES", rematch, { primary: true }), button("NO", leave)];
    return [question("Play again?", ...answers, download)];
  }
  const asked = state.seat && state.room.request?.seat === state.seat;
  return [
    offered || asked
      ? button("Rematch", rematch, { icon: "again", primary: true, disabled: !offered })
      : button("New game", leave, { primary: true }),
    download,
  ];
}

/** @param {string} text @param {HTMLElement[]} answers */
function question(text, ...answers) {
  const asked = html("p", {}, text);
  return html("div", { class: "request" }, asked, html("div", { class: "row" }, ...answers));
}
