import { html } from "../kit/dom.js";
import { lettering } from "../kit/lettering.js";

/** The disk and the name, which lead to the front page. */
export function brand() {
  const disk = html("img", { src: "/page/icon.svg", alt: "" });
  return html("a", { class: "brand", href: "/" }, disk, lettering("Coverdisk"));
}
