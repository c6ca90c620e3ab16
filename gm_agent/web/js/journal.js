// What the party has learned: clues, threads, people and their words, and the road so far.

import { h, section } from "./dom.js";
import { emblem } from "./emblem.js";

/**
 * @param {import("./types.js").Session} session
 * @param {import("./types.js").Post[]} turns Those that stand.
 */
export function journal({ state, met, chronicle }, turns) {
  const speeches = turns.flatMap((turn) => turn.speeches);
  const people = met.map((who) => {
    const said = new Set(speeches.filter((each) => each.who === who.id).map((each) => each.says));
    const standing = who.status === "up" ? who.attitude : who.status;
    const about = h("small", {}, [who.place, standing].filter(Boolean).join(" · "));
    return h(
      "details",
      { class: "acquaintance", "data-key": who.id },
      h("summary", {}, emblem(who.name), h("span", {}, h("b", {}, who.name), about)),
      who.description && h("p", {}, who.description),
      ...[...said].map((words) => h("blockquote", {}, `“${words}”`)),
    );
  });
  const road = turns.flatMap(({ arrives, number }) =>
    arrives ? h("li", {}, arrives, h("small", {}, `turn ${number}`)) : [],
  );
  const empty = !(state.clues.length || state.threads.length);
  return [
    empty && h("p", { class: "soft" }, "Clues and loose ends are noted here as you find them."),
    section("Clues", notes(state.clues)),
    section("Left hanging", notes(state.threads)),
    section("People met", ...people),
    section("The road so far", road.length > 0 && h("ol", { class: "road" }, ...road)),
    section("The chronicle", ...chronicle.map((account) => h("p", {}, account))),
  ];
}

/** @param {string[]} texts */
function notes(texts) {
  return texts.length > 0 && h("ul", { class: "notes" }, ...texts.map((text) => h("li", {}, text)));
}
