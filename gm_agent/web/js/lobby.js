// Starting, resuming and joining a game.

import { call, kept } from "./api.js";
import { characters, offer } from "./builder.js";
import { button, complain, confirm, dialog, field, fill, h, select } from "./dom.js";
import { emblem } from "./emblem.js";
import { heroShelf, loreShelf } from "./keeping.js";
import { nextAdventure, sit } from "./menus.js";

/** @typedef {import("./types.js").Game} Game */

export async function lobby() {
  /** @type {[Game[], import("./types.js").Summary[]]} */
  const [games, saved] = await Promise.all([call("/v1/games"), call("/v1/sessions")]);
  const [heroes, lore] = await Promise.all([heroShelf(), loreShelf()]);
  const next = h("section", { class: "stack", tabindex: -1 });
  /** @type {Game | undefined} */
  let picked;
  const show = () => fill(next, ...(picked ? setUp(picked, heroes.items, lore.items) : []));
  for (const shelf of [heroes, lore]) shelf.element.addEventListener("stocked", show);
  const cards = games.map((game) => {
    const pick = () => {
      for (const each of cards) each.setAttribute("aria-pressed", String(each === card));
      picked = game;
      show().focus();
    };
    const card = offer(game, pick, art(game.id));
    return card;
  });
  const file = h("input", { type: "file", accept: ".json" });
  file.addEventListener("change", () =>
    call("/v1/imports", { body: file.files?.[0] ?? "" }).then(sit, complain),
  );
  return h(
    "div",
    { class: "page" },
    h(
      "header",
      {},
      h("h1", {}, "Pull up a chair"),
      h("p", { class: "lede" }, "The story is improvised. The dice are not. Pick a game."),
    ),
    h("div", { class: "grid" }, ...cards),
    next,
    saved.length > 0 && h("h2", {}, "Saved games"),
    h("div", { class: "stack" }, ...saved.map(savedGame)),
    heroes.element,
    lore.element,
    h("details", {}, h("summary", {}, "Import a game"), field("A JSON export", file)),
    h("a", { href: "#/models" }, "Choose the model"),
  );
}

/** @param {string} game */
function art(game) {
  return h("span", { class: "art", "data-game": game });
}

/**
 * @param {Game} game
 * @param {import("./keeping.js").Hero[]} heroes
 * @param {import("./keeping.js").Lore[]} lore
 */
function setUp(game, heroes, lore) {
  const adventure = select(game.adventures.map(({ id, title }) => [id, title]));
  const blank = h("option", { value: "" }, "A blank scene");
  const master = select([
    ["", "The model"],
    ["yes", "Me, as the referee"],
  ]);
  master.addEventListener("change", () => {
    if (!master.value) return blank.remove();
    adventure.append(blank);
    adventure.value = "";
  });
  const books = lore.map(() => h("input", { type: "checkbox" }));
  const premise = h("input", { maxlength: 300, placeholder: "Someone has stolen the tide" });
  const tone = h("input", { maxlength: 80, placeholder: "grim, or light and silly" });
  const length = select(["normal", "short", "long"].map((word) => [word, word]));
  const [lines, veils] = [h("input"), h("input")];
  const undo = select([
    ["yes", "Allowed"],
    ["", "Off: what is rolled stands"],
  ]);
  const switches = game.switches.map(({ values }) => select(values.map((v) => [`${v}`, `${v}`])));
  /** @param {HTMLInputElement} input */
  const topics = (input) => input.value.split(",").flatMap((topic) => topic.trim() || []);

  /** @param {{characters: unknown[]} | {heroes: string[]}} party */
  async function begin(party) {
    const story = { adventure: adventure.value || null };
    const json = {
      game: game.id,
      ...party,
      ...(premise.value.trim() ? { premise: premise.value } : story),
      referee: Boolean(master.value),
      lore: lore.filter((_, n) => books[n].checked).map(({ id }) => id),
      switches: Object.fromEntries(game.switches.map(({ name }, n) => [name, switches[n].value])),
      rules: {
        tone: tone.value,
        length: length.value,
        lines: topics(lines),
        veils: topics(veils),
        undo: Boolean(undo.value),
      },
    };
    const made = await call("/v1/sessions", { json });
    if (!made.warning) return sit(made);
    const discard = () => call(`/v1/sessions/${made.id}`, { method: "DELETE", token: made.token });
    const anyway = () => {
      shown.removeEventListener("close", discard);
      sit(made);
    };
    const warning = h("p", {}, made.warning);
    const shown = dialog("Before you start", warning, button("Play anyway", anyway, "primary"));
    shown.addEventListener("close", discard);
  }

  const settings = h(
    "div",
    { class: "grid card" },
    field("Tone", tone),
    field("Length of narration", length),
    field("Lines: not in this game (a, b)", lines),
    field("Veils: never described (a, b)", veils),
    field("Undo and corrections", undo),
    ...game.switches.map(({ about }, n) => field(about, switches[n])),
  );
  const story = h(
    "div",
    { class: "grid card" },
    field("Adventure", adventure),
    field("Or a premise of your own", premise),
    field("Game master", master),
    ...lore.map(({ title }, n) => h("label", { class: "switch" }, books[n], `With ${title}`)),
  );
  const veterans = heroes
    .filter((hero) => hero.game === game.id)
    .map(({ id, name, adventures }) => {
      const summary = `A hero of ${adventures.join(", and ") || "no adventure yet"}.`;
      return offer({ id, title: name, summary }, () => begin({ heroes: [id] }), emblem(name));
    });
  return [
    story,
    h("details", {}, h("summary", {}, "Tone, switches, lines and veils"), settings),
    h("h2", {}, "Who are you?"),
    characters(game, (character) => begin({ characters: [character] }), undefined, ...veterans),
  ];
}

/** @param {import("./types.js").Summary} game */
function savedGame(game) {
  const path = `/v1/sessions/${game.id}`;
  const host = () => call(`${path}/host`, { method: "POST" });
  const remove = async () => {
    await call(path, { method: "DELETE", token: (await host()).token });
    if (kept.get("table") === game.id) kept.set("table", "");
    row.remove();
  };
  const when = new Date(game.updated * 1000).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const reached = game.ending ? `ended: ${game.ending}` : game.place;
  const about = [game.party.join(", "), `turn ${game.turn}${game.closed ? ", over" : ""}`, reached];
  const origin = game.branched_from && `a branch of ${game.branched_from}`;
  const row = h(
    "div",
    { class: "card saved" },
    art(game.game),
    h(
      "div",
      {},
      h("h3", {}, game.title),
      h("div", {}, about.join(" · ")),
      h("div", { class: "soft" }, [when, game.id, origin].filter(Boolean).join(" · ")),
    ),
    button("Continue", () => host().then(sit)),
    game.ending && button("Next adventure", () => nextAdventure(game.id)),
    button("Delete", () => confirm(`Delete ${game.title} for good?`, "Delete", remove), "quiet"),
  );
  return row;
}

/**
 * @param {AbortSignal} _leaving
 * @param {string} id
 * @param {string} token
 */
export async function join(_leaving, id, token) {
  const path = `/v1/sessions/${id}`;
  const { title, party, game, closed } = await call(`${path}/invitation`, { token });
  /** @param {unknown} character */
  const begin = async (character) =>
    sit({ id, token: (await call(`${path}/seats`, { json: { character }, token })).token });
  const held = kept.get(`seat.${id}`);
  const seated = held && (await call(path, { token: held }).catch(() => null));
  const back = h("a", { href: `#/table/${id}` }, "Go back to the seat that you have");
  const plays = seated && seated.you.role !== "spectator";
  const watch = button("Just watch", () => begin(null));
  return h(
    "div",
    { class: "page", "data-game": game.id },
    h("header", { class: "art poster" }, h("h1", {}, title)),
    h("p", { class: "lede" }, `You are invited to ${game.title}, with ${party.join(", ")}.`),
    closed && h("p", {}, "This game has ended. You can still read it."),
    seated && back,
    ...(plays || closed ? [] : [h("h2", {}, "Who are you?"), characters(game, begin, token)]),
    !seated && h("div", {}, watch),
  );
}

/**
 * A personal link, which opens the same seat on another device.
 * @param {AbortSignal} _leaving
 * @param {string} id
 * @param {string} token
 */
export async function seat(_leaving, id, token) {
  await call(`/v1/sessions/${id}`, { token });
  kept.set(`seat.${id}`, token);
  location.replace(`#/table/${id}`);
  return h("div");
}
