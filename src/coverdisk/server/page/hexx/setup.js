// The ways to start a game of Hexx.

import { choice } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { picture } from "../kit/paint.js";
import { gem } from "./art.js";
import { thumbnail } from "./pictures.js";

/** @import { Option } from "../kit/controls.js" */
/** @import { Way } from "../kit/game.js" */
/** @import { Catalogue } from "../net/protocol.js" */

const CLOCKS = [
  { seconds: 180, increment: 2 },
  { seconds: 600, increment: 5 },
  { seconds: 1200, increment: 10 },
];
/** The server takes no larger request. */
const LARGEST_FILE = 64 * 1024;

/** @type {Way[]} */
export const WAYS = [
  {
    label: "Invite a friend",
    fields: (catalogue, last) => [...boardFields(catalogue, last), clockField(last)],
    request: async (values) => ({
      ...(await boardRequest(values)),
      opponent: "friend",
      clock: CLOCKS[Number(values.get("clock"))],
    }),
  },
  {
    label: "Play the computer",
    fields: (catalogue, last) => [levelField(catalogue, last), ...boardFields(catalogue, last)],
    request: async (values) => ({
      ...(await boardRequest(values)),
      opponent: Number(values.get("level")),
    }),
  },
];

/** @param {Record<string, string>} last */
function clockField(last) {
  /** @type {Option[]} */
  const clocks = CLOCKS.map(({ seconds, increment }, n) => [
    n,
    `${seconds / 60} min`,
    html("small", {}, ` + ${increment} s`),
  ]);
  return choice("clock", "Clock", [["none", "None"], ...clocks], last.clock);
}

/** @param {Catalogue} catalogue @param {Record<string, string>} last */
function levelField({ levels }, last) {
  const field = choice(
    "level",
    "Opponent",
    levels.map(({ number, name }) => [number, html("b", {}, `${number} `), name]),
    last.level ?? 2,
  );
  const character = html("p", { class: "note" });
  const describe = () => {
    const chosen = [...field.querySelectorAll("input")].findIndex((radio) => radio.checked);
    character.textContent = levels[chosen].character;
  };
  field.append(character);
  field.onchange = describe;
  describe();
  return field;
}

/** @param {Catalogue} catalogue @param {Record<string, string>} last */
function boardFields({ boards }, last) {
  const presets = choice(
    "board",
    "Board",
    boards.map(({ name, position, length }) => [
      name,
      thumbnail(position),
      name,
      html("small", {}, ` ${length.replace("about ", "")}`),
    ]),
    last.board,
  );
  presets.append(ownBoardField(presets));
  /** @type {Option[]} */
  const sides = [
    ["pink", picture(gem("pink"), 0.8), "Pink"],
    ["blue", picture(gem("blue"), 0.8), "Blue"],
    ["random", "Either"],
  ];
  return [
    presets,
    choice("seat", "Your side (pink moves first)", sides, last.seat),
    choice(
      "bonuses",
      "Hidden bonuses",
      [
        ["on", "On"],
        ["off", "Off"],
      ],
      last.bonuses,
    ),
  ];
}

/** A file from the editor, which stands in for the presets until one is chosen again. */
function ownBoardField(/** @type {HTMLElement} */ presets) {
  const invitation = "Use a board file of your own…";
  const input = html("input", { type: "file", name: "file", class: "unseen" });
  const label = html("span", {}, invitation);
  presets.onchange = (event) => {
    if (event.target !== input) input.value = "";
    const file = input.files?.[0];
    const radios = presets.querySelectorAll(/** @type {"input"} */ ("input[type=radio]"));
    if (file) for (const radio of radios) radio.checked = false;
    else if (event.target === input) radios[0].checked = true;
    label.textContent = file ? `Your board: ${file.name}` : invitation;
  };
  return html("label", { class: "link own-board" }, input, label);
}

/** @param {FormData} values */
async function boardRequest(values) {
  const [board, file] = [values.get("board"), /** @type {File} */ (values.get("file"))];
  if (file.size > LARGEST_FILE) throw new Error(`${file.name} is too large to be a board.`);
  return {
    game: "hexx",
    ...(board ? { board } : { board_text: await textOf(file) }),
    seat: values.get("seat"),
    ...(values.get("bonuses") === "off" && { bonuses: 0 }),
  };
}

/**
 * A `FileReader`, unlike `file.text`, heeds the byte-order mark of UTF-16.
 * @param {File} file
 */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsText(file);
  });
}
