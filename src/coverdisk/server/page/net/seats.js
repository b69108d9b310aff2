// The seats that this browser holds. A token goes nowhere but here and into a socket's hello.

import { Stored } from "../kit/storage.js";

/** @type {Stored<Record<string, {token: string, seat: string}>>} */
const seats = new Stored("seats", {});

export const playerName = new Stored("name", "");

/** The games' ids, the newest first. */
export function heldGames() {
  return Object.keys(seats.get()).reverse();
}

/** @param {string} id @returns {{token: string, seat: string} | undefined} */
export function seatIn(id) {
  return seats.get()[id];
}

/** @param {string} id @param {{token: string, seat: string}} held */
export function keepSeat(id, { token, seat }) {
  seats.set({ ...seats.get(), [id]: { token, seat } });
}

/** @param {string} id */
export function forgetSeat(id) {
  const { [id]: _forgotten, ...others } = seats.get();
  seats.set(others);
}
