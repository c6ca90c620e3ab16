// Character sheets, and the proof of fair dice.

import { h, section } from "./dom.js";
import { badge } from "./gauges.js";

/** @param {import("./types.js").Section} part */
export function rows({ title, rows }) {
  const short = rows.every(([name, value]) => value && name.length < 10 && value.length < 9);
  const items = rows.map(([name, value]) =>
    h("li", {}, h("span", {}, name), value && h("b", {}, value)),
  );
  const style = short && rows.length > 2 ? "rows tiles" : "rows";
  return section(title, items.length > 0 && h("ul", { class: style }, ...items));
}

/** @param {import("./types.js").Session} session */
export function sheets({ state, you, seal, seed, seed_chosen, tokens }) {
  const me = state.characters[you.character ?? ""];
  const others = Object.values(state.characters).filter(
    (who) => who.side === "party" && who !== me,
  );
  return [
    me && h("div", { class: "own" }, badge(me), me.description && h("p", {}, me.description)),
    ...(me ? me.sheet.map(rows) : []),
    ...others.map((who) =>
      h("details", { "data-key": who.id }, h("summary", {}, who.name), ...who.sheet.map(rows)),
    ),
    h(
      "details",
      { class: "soft", "data-key": "fair dice" },
      h("summary", {}, "Fair dice and tokens"),
      h("p", {}, "The seed's hash: ", h("code", {}, seal)),
      seed && h("p", {}, "The seed: ", h("code", {}, seed)),
      seed_chosen && h("p", {}, "The seed was chosen, so the rolls could be known ahead."),
      h("p", {}, `${tokens.toLocaleString()} model tokens used.`),
    ),
  ];
}
