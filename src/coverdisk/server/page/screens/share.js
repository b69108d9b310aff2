// The sheet that hands out a game's link.

import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { openSheet } from "../kit/sheets.js";
import { dayOf } from "../kit/words.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** @param {import("../net/protocol.js").Room} room */
export function openShare({ id, link, expires }) {
  const field = html("input", { readonly: true, value: link, "aria-label": "Link" });
  field.onfocus = () => field.select();
  const advice = LOOPBACK.includes(new URL(link).hostname)
    ? "This address works only on this computer."
    : "The first to open it and join plays you.";
  const note = html(
    "p",
    { class: "note", role: "status" },
    `${advice} The game is kept until ${dayOf(expires)}.`,
  );

  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // A page on a home network has no TLS, and so no clipboard but this one.
      if (!document.execCommand("copy")) return;
    }
    note.textContent = "The link is copied. Paste it into a message to your friend.";
  }
  // Sharing fails only when the player changes their mind.
  const share = () => navigator.share({ url: link }).catch(() => {});

  return openSheet(
    "share",
    "Invite a friend",
    html("img", { src: `/api/games/${id}/qr.svg`, alt: "The link as a QR code" }),
    html("p", {}, "Send this link, or let your friend scan the code. There is nothing to install."),
    field,
    html(
      "div",
      { class: "row" },
      button("Copy", copy, { icon: "copy", primary: true }),
      "share" in navigator && button("Share", share, { icon: "share" }),
    ),
    note,
  );
}
