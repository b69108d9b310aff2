// The front page: the two games, and the ones that this browser has not finished.

import { GAMES } from "../games.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { icon, lettering } from "../kit/lettering.js";
import { picture } from "../kit/paint.js";
import { dayOf } from "../kit/words.js";
import { fetchInvitation } from "../net/api.js";
import { heldGames, seatIn } from "../net/seats.js";
import { brand } from "./brand.js";
import { pathOf } from "./navigation.js";
import { openRules } from "./rules.js";
import { openSetup } from "./setup.js";

/** @import { Game } from "../kit/game.js" */
/** @import { Invitation } from "../net/protocol.js" */

export function frontScreen() {
  document.title = "Coverdisk";
  const unfinished = html("section", { class: "unfinished", "aria-label": "Your games" });
  const closing = new AbortController();
  const refresh = () => document.hidden || listUnfinished(unfinished);
  addEventListener("visibilitychange", refresh, { signal: closing.signal });
  listUnfinished(unfinished);

  const pitch = html("p", {}, "Two Amiga games, remade. Send a friend a link, and play.");
  const element = html(
    "div",
    { class: "front" },
    html("header", {}, html("h1", {}, brand()), pitch),
    unfinished,
    html("div", { class: "game-cards" }, ...Object.values(GAMES).map(gameCard)),
  );
  return { element, close: () => closing.abort() };
}

/** @param {Game} game */
function gameCard(game) {
  const ways = game.ways.map((way, n) =>
    button(way.label, () => openSetup(way), { primary: n === 0 }),
  );
  const help = { class: "link", "aria-label": `How to play ${game.title}` };
  return html(
    "section",
    { class: "game-card card", "aria-label": game.title },
    html("div", { class: "poster" }, game.poster()),
    html("h2", {}, lettering(game.title)),
    html("button", { ...help, onclick: () => openRules(game) }, "How to play"),
    html("p", {}, game.tagline),
    html("div", { class: "ways" }, ...ways),
  );
}

/** @param {HTMLElement} section */
async function listUnfinished(section) {
  const answers = await Promise.allSettled(heldGames().map(fetchInvitation));
  const games = answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
  const unfinished = games.filter((game) => !game.over);
  unfinished.sort((one, other) => Number(isMyTurn(other)) - Number(isMyTurn(one)));
  const list = html("ul", {}, ...unfinished.map(entry));
  fill(section, ...(unfinished.length ? [html("h2", {}, "Your games"), list] : []));
}

/** @param {Invitation} game */
function isMyTurn({ waiting_for, room }) {
  return waiting_for.some((seat) => seat === seatIn(room.id)?.seat);
}

/** @param {Invitation} game */
function entry(game) {
  const { id, players, expires } = game.room;
  const rival = Object.entries(players).find(([seat]) => seat !== seatIn(id)?.seat)?.[1];
  const company = rival && (rival.joined ? `With ${rival.name}` : "Nobody has joined");
  const link = html(
    "a",
    { class: "card", href: pathOf(id) },
    picture(GAMES[game.game].emblem(), 0.8),
    html("strong", {}, game.title),
    html("small", {}, company ?? "On your own"),
    html("small", {}, `Kept until ${dayOf(expires)}`),
    isMyTurn(game) ? html("span", { class: "badge" }, "Your turn") : icon("forward"),
  );
  return html("li", {}, link);
}
