// What the table is waiting for: a choice, a turn, a new character, or nothing more.

import { choice } from "./choice.js";
import { button, h } from "./dom.js";
import { download, endGame, nextAdventure, successor } from "./menus.js";

/** @typedef {import("./table.js").Table} Table */

/**
 * Whether this seat answers for that character. The host does for any whom nobody plays.
 * @param {import("./types.js").Session} session
 * @param {string} id
 */
function isMine({ you, seats }, id) {
  const unplayed = !seats.some((seat) => seat.character === id);
  return id === you.character || (you.role === "host" && unplayed);
}

/** @param {import("./types.js").Session} session */
export function whoseTurn(session) {
  const who = session.state.characters[session.waiting_for ?? ""];
  if (!who || session.pending || session.closed || session.ending) return "";
  return isMine(session, who.id) ? `Your turn, as ${who.name}` : `Waiting for ${who.name}`;
}

/** @param {Table} table */
export function prompt(table) {
  const { closed, ending, pending } = table.session;
  if (closed || ending) return theEnd(table);
  return (pending && question(table, pending)) || death(table);
}

/**
 * @param {Table} table
 * @param {import("./types.js").Pending} pending
 */
function question(table, pending) {
  const { you, state } = table.session;
  const buttons = () =>
    choice(pending, async (picks) => {
      await table.say(picks.map((pick) => pick + 1).join(" ") || "0", pending);
      (table.asked.querySelector("button") ?? table.composer?.input)?.focus();
    });
  if (isMine(table.session, pending.who)) return buttons();
  if (pending.optional) return false;
  const note = `Waiting for ${state.characters[pending.who].name}. ${pending.prompt}`;
  const stepIn = button("Answer for them", () => row.replaceWith(buttons()), "quiet");
  /** @type {HTMLElement} */
  const row = h("div", { class: "row" }, h("span", {}, note), you.role === "host" && stepIn);
  return row;
}

/** @param {Table} table */
function death(table) {
  const { you, state, respawns } = table.session;
  const me = state.characters[you.character ?? ""];
  if (!(me?.fate || me?.status === "gone")) return false;
  const wiped = !Object.values(state.characters).some(
    (who) => who.side === "party" && who.status === "up",
  );
  const respawn = button("Respawn", () => table.say("/move respawn I respawn"), "primary");
  const another = button("Bring in someone new", () => successor(table), "primary");
  const fate = h("span", {}, me.fate || `${me.name} has left the story.`);
  return h(
    "div",
    { class: "card row fate" },
    fate,
    respawns && me.fate ? wiped && respawn : another,
  );
}

/** @param {Table} table */
function theEnd(table) {
  const { id, ending, closed, turn, you } = table.session;
  const host = you.role === "host";
  const another = () => {
    location.hash = "#/lobby";
  };
  return h(
    "section",
    { class: "ending" },
    h("p", {}, `The end, after ${turn} turn${turn === 1 ? "" : "s"}`),
    h("h2", {}, ending || "This game is over"),
    h(
      "div",
      { class: "row" },
      host && button("The next adventure", () => nextAdventure(id), "primary"),
      host && button("Play another", another),
      button("Save the story", () => download(table, "html")),
      host && !closed && button("Publish the seed", () => endGame(table)),
    ),
    host && h("p", {}, "Or branch from any turn, to see how else it might have gone."),
  );
}
