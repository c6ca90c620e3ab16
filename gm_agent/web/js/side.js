// The panel beside the story: the sheet, the scene, clocks and threads.

import { h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {string} title
 * @param {Child[][]} rows
 */
function list(title, rows, style = "") {
  const items = rows.map(([name, value]) =>
    h("li", {}, h("span", {}, name), value && h("b", {}, value)),
  );
  return items.length > 0 && h("div", {}, h("h3", {}, title), h("ul", { class: style }, ...items));
}

/** @param {import("./types.js").Section} section */
function part({ title, rows }) {
  const short = rows.every(([name, value]) => value && name.length < 9 && value.length < 9);
  return list(title, rows, short && rows.length > 2 ? "tiles" : "");
}

/** @param {import("./types.js").Session} session */
export function side(session) {
  const { state } = session;
  const everyone = Object.values(state.characters);
  const me = state.characters[session.you.character ?? ""];
  const party = everyone.filter((who) => who.side === "party" && who !== me);
  const clocks = state.clocks.map(({ title, filled, size }) => [
    title,
    h(
      "span",
      { class: "pips", role: "img", "aria-label": `${filled} of ${size}` },
      "●".repeat(filled) + "○".repeat(Math.max(0, size - filled)),
    ),
  ]);
  const here = everyone
    .filter((who) => who.side !== "party")
    .map((who) => [who.name, who.status === "up" ? who.attitude || who.side : who.status]);
  /** @param {string[]} texts */
  const plain = (texts) => texts.map((text) => [text]);
  const seed = session.seed ? `Seed ${session.seed}` : `Seed's hash ${session.seal}`;
  return [
    state.status.length > 0 && h("section", {}, ...state.status.map(part)),
    me && h("section", {}, h("h2", {}, me.name), ...me.sheet.map(part)),
    h(
      "section",
      {},
      h("h2", {}, state.scene.title),
      list("Here", here),
      list("Ways on", plain(state.scene.exits)),
      list("Clocks", clocks),
      list("Left hanging", plain(state.threads)),
      list("Clues", plain(state.clues)),
    ),
    ...party.map((who) => h("details", {}, h("summary", {}, who.name), ...who.sheet.map(part))),
    h(
      "details",
      {},
      h("summary", {}, "Fair dice and tokens"),
      h("p", { class: "soft" }, seed),
      session.seed_chosen && h("p", {}, "The seed was chosen, so the rolls could be known ahead."),
      h("p", { class: "soft" }, `${session.tokens.toLocaleString()} model tokens used.`),
    ),
  ];
}
