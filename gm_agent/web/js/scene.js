// The scene at a glance: who is here, the clocks, the map, and what is worth a look.

import { button, h, section } from "./dom.js";
import { badge, dial } from "./gauges.js";
import { map } from "./map.js";
import { rows } from "./sheet.js";

/** @param {import("./table.js").Table} table */
export function scene(table) {
  const { state, initiative } = table.session;
  const { plays } = table;
  const people = Object.values(state.characters)
    .filter((who) => who.side !== "party")
    .map((who) => {
      const standing = [who.attitude || who.side, ...who.conditions].join(", ");
      const face = badge(who, who.status === "up" && h("small", {}, standing));
      if (!plays || who.status !== "up") return h("div", { class: "person" }, face);
      const card = button(face, () => table.suggest(`I say to ${who.name}: `), "person");
      card.ariaLabel = `Speak to ${who.name}`;
      card.title = who.description;
      return card;
    });
  const things = state.scene.things.map((name) =>
    plays
      ? button(name, () => table.suggest(`I look at ${name}`), "tag")
      : h("span", { class: "tag" }, name),
  );
  /** @param {string} way */
  const take = (way) => {
    table.side.close();
    return table.say(`/move go I go to ${way}`);
  };
  const round = `Round ${initiative?.round}`; // The turn order has a strip of its own.
  return [
    section("Here", people.length > 0 && h("div", { class: "people" }, ...people)),
    section("Clocks", ...state.clocks.map(dial)),
    section("Map", map(table.session.map, plays && take)),
    section("Worth a look", things.length > 0 && h("div", { class: "things" }, ...things)),
    ...state.status.filter(({ title }) => title !== round).map(rows),
  ];
}
