// What this browser remembers. Where it may store nothing, that lasts until the page closes.

const PREFIX = "coverdisk.1.";

/** @template T */
export class Stored {
  /** @param {string} name @param {T} initial */
  constructor(name, initial) {
    this.key = PREFIX + name;
    this.latest = initial;
  }

  /** @returns {T} */
  get() {
    try {
      return JSON.parse(localStorage.getItem(this.key) ?? "null") ?? this.latest;
    } catch {
      return this.latest;
    }
  }

  /** @param {T} value */
  set(value) {
    this.latest = value;
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      // Storage is blocked or full, and `latest` stands in for it.
    }
  }
}
