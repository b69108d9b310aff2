// Chooses the screen that the address calls for.

import { fill } from "./kit/dom.js";
import { closeSheets } from "./kit/sheets.js";
import { fetchInvitation } from "./net/api.js";
import { seatIn } from "./net/seats.js";
import { frontScreen } from "./screens/front.js";
import { GameScreen } from "./screens/game.js";
import { invitationScreen } from "./screens/invitation.js";
import { gameInAddress } from "./screens/navigation.js";
import { problemScreen } from "./screens/problem.js";

/** @typedef {{element: HTMLElement, close?: () => void}} Screen */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Screen | undefined} */
let current;

/** @param {Screen} screen */
function show(screen) {
  current?.close?.();
  closeSheets();
  current = screen;
  fill(main, screen.element);
  scrollTo(0, 0);
}

/** @param {Error} error */
function fail(error) {
  show(problemScreen(error, route));
}

async function route() {
  const id = gameInAddress();
  if (!id) return show(frontScreen());
  try {
    const invitation = await fetchInvitation(id);
    if (id !== gameInAddress()) return;
    const enter = () => show(new GameScreen(invitation, fail));
    if (invitation.free && !invitation.over && !seatIn(id))
      show(invitationScreen(invitation, enter));
    else enter();
  } catch (error) {
    if (id === gameInAddress()) fail(/** @type {Error} */ (error));
  }
}

addEventListener("popstate", route);
route();
