// The lobby's shelves of what outlasts a game: heroes and lore.

import { call, send } from "./api.js";
import { button, complain, confirm, field, fill, h, save } from "./dom.js";

/** @typedef {{id: string, game: string, name: string, adventures: string[]}} Hero */
/** @typedef {{id: string, title: string, people: string[], facts: number}} Lore */

/**
 * @template {{id: string}} T
 * @param {string} path
 * @param {{title: string, empty: string, adds: string, accept: string}} words
 * @param {(item: T) => [string, string, ...Node[]]} describe A name, a line, and more buttons.
 */
async function shelf(path, { title, empty, adds, accept }, describe) {
  const list = h("div", { class: "stack" });
  const file = h("input", { type: "file", accept });
  const element = h("details", {}, h("summary", {}, title), list, field(adds, file));
  const made = { element, items: /** @type {T[]} */ ([]) };

  /** @param {T} item */
  function row(item) {
    const [name, about, ...more] = describe(item);
    const remove = () => call(`${path}/${item.id}`, { method: "DELETE" }).then(refresh);
    return h(
      "div",
      { class: "card saved" },
      h("div", {}, h("h3", {}, name), h("div", { class: "soft" }, about)),
      ...more,
      button("Remove", () => confirm(`Remove ${name}?`, "Remove", remove), "quiet"),
    );
  }

  async function refresh() {
    made.items = await call(path);
    fill(list, ...made.items.map(row), !made.items.length && h("p", { class: "soft" }, empty));
    element.dispatchEvent(new Event("stocked"));
  }

  file.addEventListener("change", () => {
    const [body] = file.files ?? [];
    const query = new URLSearchParams({ filename: body?.name ?? "" });
    if (body) call(`${path}?${query}`, { body }).then(refresh, complain);
    file.value = "";
  });
  await refresh();
  return made;
}

export function heroShelf() {
  const words = {
    title: "Heroes",
    empty: "None yet. At a table, More keeps the party as heroes.",
    adds: "Import a hero",
    accept: ".json",
  };
  return shelf("/v1/heroes", words, (/** @type {Hero} */ { id, name, game, adventures }) => {
    const download = async () => save(`${id}.json`, await (await send(`/v1/heroes/${id}`)).blob());
    return [name, [game, ...adventures].join(" · "), button("Export", download)];
  });
}

export function loreShelf() {
  const words = {
    title: "Lore",
    empty: "Your own people and facts, for the game master to know.",
    adds: "Add a character card, a lorebook or notes",
    accept: ".json,.png,.md,.txt",
  };
  return shelf("/v1/lore", words, (/** @type {Lore} */ { title, people, facts }) => [
    title,
    [...people.slice(0, 6), `${facts} fact${facts === 1 ? "" : "s"}`].join(" · "),
  ]);
}
