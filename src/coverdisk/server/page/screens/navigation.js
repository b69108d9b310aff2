// The page's two addresses: the front page, and a game's link.

/** @param {string} id */
export function pathOf(id) {
  return `/g/${id}`;
}

export function gameInAddress() {
  return location.pathname.match(/^\/g\/([^/]+)/)?.[1];
}

/** Go there without loading the page again, which would cost it its leave to make sound. */
export function go(/** @type {string} */ path) {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}
