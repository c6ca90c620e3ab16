// The table's dialogs: inviting, exporting, correcting, and the host's say over seats.

import { call, kept, send } from "./api.js";
import { characters } from "./builder.js";
import { button, confirm, dialog, field, h, save } from "./dom.js";

/** @typedef {import("./table.js").Table} Seated */

/** @param {{id: string, token: string}} seat */
export function sit({ id, token }) {
  kept.set(`seat.${id}`, token);
  location.hash = `#/table/${id}`;
}

/** @param {Seated} table */
export async function invite({ path, token }) {
  const made = await call(`${path}/invites`, { method: "POST", token });
  const link = h("input", { readonly: true, value: made.url ?? location.origin + made.path });
  const local = "Only this computer can open it. For friends, start with: gm-agent serve --share";
  const revoke = () =>
    call(`${path}/invites`, { method: "DELETE", token }).then(() => shown.close());
  const shown = dialog(
    "Invite friends",
    field("Anyone with this link can take a seat", link),
    !made.url && h("p", { class: "soft" }, local),
    button("Cancel every invitation", revoke, "quiet"),
  );
  link.select();
}

/**
 * The host opens the table on loopback, which no other device can reach.
 * @param {string} token
 */
async function reachableAt(token) {
  if (!["127.0.0.1", "localhost", "[::1]"].includes(location.hostname)) return location.origin;
  return (await call("/v1/status", { token })).public_url ?? location.origin;
}

/**
 * @param {string} label
 * @param {string} url
 */
function personalLink(label, url) {
  const link = h("input", { readonly: true, value: url });
  dialog("A personal link", field(label, link));
  link.select();
}

/**
 * @param {Seated} table
 * @param {string} shape
 */
export async function download({ path, token, session }, shape) {
  const response = await send(`${path}/export?format=${shape}`, { token });
  save(`game-${session.id}.${shape.replace("markdown", "md")}`, await response.blob());
}

/** @param {Seated} table */
export function endGame({ say }) {
  confirm("End this game, and publish its seed?", "End the game", () => say("/end"));
}

/**
 * @param {Seated} table
 * @param {number} turn
 */
export function branch({ path, token }, turn) {
  confirm(`Go on from turn ${turn} in a copy, with new dice? This game is kept.`, "Branch", () =>
    call(`${path}/branches`, { json: { turn }, token }).then(sit),
  );
}

/** @param {string} id A game whose party goes on. */
export function nextAdventure(id) {
  const premise = h("input", { maxlength: 300, placeholder: "Or leave it to the game master" });
  const begin = async () => {
    const json = { continues: id, premise: premise.value.trim() || null };
    const made = await call("/v1/sessions", { json });
    shown.close();
    sit(made);
  };
  const note = h("p", { class: "soft" }, "The party keeps its sheets, gear, wounds and grudges.");
  const go = button("Set out", begin, "primary");
  const shown = dialog("The next adventure", note, field("A premise", premise), go);
}

/** @param {Seated} table */
export async function successor({ path, token }) {
  const { game } = await call(`${path}/invitation`, { token });
  /** @param {unknown} character */
  const begin = async (character) => {
    await call(`${path}/character`, { json: { character }, token });
    for (const open of document.querySelectorAll("dialog")) open.close();
  };
  dialog("Who are you now?", characters(game, begin, token));
}

/** @param {Seated} table */
export function more(table) {
  const { path, token, session } = table;
  const host = session.you.role === "host";
  const shapes = [
    ["html", "A web page"],
    ["markdown", "Markdown"],
    ["json", "JSON"],
  ];
  const exports = shapes.map(([shape, label]) => button(label, () => download(table, shape)));
  const seats = session.seats.map((seat) => {
    /** @param {boolean} retire */
    const remove = (retire) => () =>
      confirm(`Remove ${seat.name}? Open invitations are cancelled too.`, "Remove", async () => {
        await call(`${path}/seats/${seat.id}?retire=${retire}`, { method: "DELETE", token });
        row.remove();
      });
    const newLink = async () => {
      const made = await call(`${path}/seats/${seat.id}/link`, { method: "POST", token });
      const label = `Only for ${seat.name}. Their old link no longer works`;
      personalLink(label, made.url ?? location.origin + made.path);
    };
    /** @type {HTMLElement} */
    const row = h(
      "div",
      { class: "row" },
      h("b", {}, seat.name),
      host && button("New link", newLink, "quiet"),
      host && button("Remove", remove(false), "quiet"),
      host && seat.character && button("Remove, with their character", remove(true), "quiet"),
    );
    return row;
  });
  const own = async () =>
    personalLink(
      "It opens your seat on another device. Keep it to yourself",
      `${await reachableAt(token)}/#/seat/${session.id}/${token}`,
    );
  const keep = async () => {
    /** @type {{name: string}[]} */
    const heroes = await call(`${path}/heroes`, { method: "POST" });
    keeping.replaceWith(h("p", {}, `In the lobby: ${heroes.map(({ name }) => name).join(", ")}.`));
  };
  /** @type {HTMLElement} */
  const keeping = button("Keep the party as heroes", keep);
  const end = () => {
    shown.close();
    endGame(table);
  };
  const shown = dialog(
    "This game",
    h("h3", {}, "Export"),
    h("div", { class: "row" }, ...exports),
    button("Your personal link", own),
    host && keeping,
    seats.length > 0 && h("h3", {}, "At the table"),
    ...seats,
    host && !session.closed && button("End the game…", end),
  );
}

/** @param {Seated} table */
export async function wrongMove({ path, token, say }) {
  /** @type {{moves: {name: string, title: string}[]}} */
  const { moves } = await call(`${path}/options`, { token });
  const picks = moves.map(({ name, title }) =>
    button(title, () => {
      shown.close();
      return say(`/wrong ${name}`);
    }),
  );
  const advice = h("p", { class: "soft" }, "The last action is played again, on the same dice.");
  const shown = dialog("Which move did you mean?", advice, h("div", { class: "row" }, ...picks));
}
