// The server's requests. Each fails with a sentence that is fit to show.

import { forgetSeat, keepSeat } from "./seats.js";

/** @import { Catalogue, Invitation } from "./protocol.js" */

const PATIENCE = 15_000;
const UNREACHABLE = "The server cannot be reached. Check your connection, and try again.";

/** The game has expired, or never was. */
export class NoSuchGame extends Error {}

/** @param {string} path @param {object} [body] With one, it is a POST. */
async function request(path, body) {
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(`/api/${path}`, { ...post, signal: AbortSignal.timeout(PATIENCE) });
    answer = await response.json();
  } catch {
    throw new Error(UNREACHABLE);
  }
  if (response.ok) return answer;
  throw new (response.status === 404 ? NoSuchGame : Error)(answer.message ?? UNREACHABLE);
}

/** @returns {Promise<Catalogue>} */
export function fetchCatalogue() {
  return request("catalogue");
}

/**
 * A seat in a game that has gone is forgotten.
 * @param {string} id
 * @returns {Promise<Invitation>}
 */
export async function fetchInvitation(id) {
  try {
    return await request(`games/${id}`);
  } catch (error) {
    if (error instanceof NoSuchGame) forgetSeat(id);
    throw error;
  }
}

/**
 * Start a game and keep its seat.
 * @param {object} setup
 * @returns {Promise<string>} Its id.
 */
export async function createGame(setup) {
  const seated = await request("games", setup);
  keepSeat(seated.id, seated);
  return seated.id;
}

/**
 * Take the free seat and keep it.
 * @param {string} id
 * @param {string} name
 */
export async function joinGame(id, name) {
  keepSeat(id, await request(`games/${id}/join`, name ? { name } : {}));
}
