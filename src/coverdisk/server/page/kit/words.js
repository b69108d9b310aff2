// Small pieces of English.

/** @param {number} count @param {string} one */
export function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Short facts on one line, without those that are absent.
 * @param {unknown[]} facts
 */
export function dotted(...facts) {
  return facts.filter(Boolean).join(" · ");
}

/**
 * Such as "24 January".
 * @param {number} seconds Since 1970.
 */
export function dayOf(seconds) {
  return new Date(1000 * seconds).toLocaleDateString("en-GB", { day: "numeric", month: "long" });
}
