// Turning a combat log into a story.

import { call, events, kept } from "./api.js";
import { announce, button, dialog, field, fill, h, save, select } from "./dom.js";

/**
 * @typedef {{page: string, chat: string, warning: string | null, narration: string,
 *   format: string, cautions: string[], scoreboard: {name: string}[],
 *   readings: {line: number, text: string, read_as: string, by: string}[],
 *   unread: {line: number, text: string}[]}} Story
 */

const MOST_LISTED = 200;

/** The page is made once, so that notes and a story outlast a visit to another.
 * @type {HTMLElement | undefined} */
let screen;

export async function logs() {
  screen ??= made(await auditable());
  return screen;
}

/** The host may audit against any game, and a guest against the one that they sit at. */
async function auditable() {
  try {
    return await call("/v1/games");
  } catch (error) {
    if (!kept.get("table")) throw error;
    const { game } = await call(`/v1/sessions/${kept.get("table")}`).catch(() => {
      throw error;
    });
    return [{ id: game, title: game }];
  }
}

/** @param {{id: string, title: string}[]} games */
function made(games) {
  const text = h("textarea", { rows: 7, placeholder: "Juno hits Bruiser for 5" });
  const file = h("input", { type: "file" });
  /** @param {string[]} words */
  const plain = (words) => select(words.map((word) => [word, word]));
  const style = plain(["epic", "noir", "sports", "plain"]);
  const length = plain(["medium", "short", "long"]);
  const pov = h("input", { maxlength: 60 });
  const columns = h("input", { placeholder: "actor=Who, damage=Hurt" });
  const game = select([["", "No audit"]]);
  game.append(...games.map(({ id, title }) => h("option", { value: id }, title)));
  const fighters = h("section", { class: "stack" });
  const lines = h("section", { class: "stack" });
  const result = h("section", { class: "stack" });
  text.addEventListener("input", () => {
    file.value = "";
  });

  /** @param {string[][]} options Each is a name and its value. Empty ones are left out. */
  function send(options) {
    const named = columns.value.split(",").map((pair) => ["columns", pair.trim()]);
    // An emptied reading is sent, since it says that nothing happened on that line.
    const corrected = [...lines.querySelectorAll("input")]
      .filter((box) => box.value.trim() || box.dataset.read)
      .map((box) => ["corrections", `${box.dataset.line}=${box.value}`]);
    const all = [...options, ...named, ...corrected];
    const query = new URLSearchParams(all.filter(([, value]) => value));
    return events(`/v1/narrate?${query}`, { body: file.files?.[0] ?? text.value });
  }

  /** @param {string[][]} options */
  async function check(...options) {
    for await (const { name, data } of send([["prose", "false"], ...options])) {
      if (name !== "story") continue;
      fill(fighters, ...asRead(data));
      fill(lines, ...freeNotes(data));
    }
  }

  async function readFreely() {
    const waiting = h("p", { class: "waiting", role: "status" }, "The model is reading the notes");
    result.prepend(waiting);
    await check(["free_notes", "true"]).finally(() => waiting.remove());
  }

  async function narrate() {
    const chosen = { style: style.value, length: length.value, pov: pov.value, game: game.value };
    const renamed = [...fighters.querySelectorAll("input")]
      .filter((box) => box.value.trim() && box.value !== box.defaultValue)
      .map((box) => ["rename", `${box.defaultValue}=${box.value}`]);
    const options = [["page", "true"], ["chat", "true"], ...Object.entries(chosen), ...renamed];
    const waiting = h("p", { class: "waiting", role: "status" }, "Reading the log");
    const prose = h("div", { class: "prose" });
    result.prepend(waiting); // The last story stays until this log is known to be readable.
    try {
      for await (const { name, data } of send(options)) {
        if (name === "read") fill(result, prose, fill(waiting, `Telling ${data.events} events`));
        if (name === "passage") prose.append(h("p", {}, data.text));
        if (name === "story") fill(result, ...finished(data));
      }
    } finally {
      waiting.remove();
    }
  }

  const zone = dropZone(
    file,
    field("Paste a log", text),
    field("Or drop or choose a file, up to 64 MB", file),
  );
  // The names and the lines in the boxes were another log's.
  for (const name of ["input", "drop"]) {
    for (const boxes of [fighters, lines]) zone.addEventListener(name, () => fill(boxes));
  }
  const formats =
    "From Avrae, Foundry, Roll20, Nexus Clash, Lonelog, a spreadsheet or plain notes.";
  return h(
    "div",
    { class: "page narrow" },
    h("header", {}, h("h1", {}, "Last night's fight, told"), h("p", { class: "lede" }, formats)),
    zone,
    h(
      "div",
      { class: "grid" },
      field("Style", style),
      field("Length", length),
      field("Told by (a fighter's name)", pov),
      field("Audit against", game),
      field("A spreadsheet's own columns", columns),
    ),
    fighters,
    lines,
    h(
      "div",
      { class: "bar" },
      button("Tell the story", narrate, "primary"),
      button("Check the fighters", () => check()),
      button("Have the model read free notes", readFreely),
    ),
    result,
  );
}

/**
 * @param {HTMLInputElement} file
 * @param {HTMLElement[]} fields
 */
function dropZone(file, ...fields) {
  const zone = h("div", { class: "card drop stack" }, ...fields);
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    zone.addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      zone.classList.toggle("over", name === "dragover");
      if (name === "drop") file.files = event.dataTransfer.files;
    });
  }
  return zone;
}

/**
 * What was read, with a box for each fighter's name.
 * @param {Story} story
 */
function asRead({ scoreboard, cautions, unread, format }) {
  const boxes = scoreboard
    .slice(0, MOST_LISTED)
    .map(({ name }) => field(`Name for ${name}`, h("input", { value: name, maxlength: 60 })));
  return [
    h("h2", {}, "Fighters"),
    h("p", {}, "Change a name to rename a fighter. Give two the same name to merge them."),
    h("div", { class: "grid" }, ...boxes),
    ...cautions.map((caution) => h("p", {}, caution)),
    format !== "notes" && notUnderstood(unread),
  ];
}

/**
 * Each line that the patterns could not read, over a box for what happened on it.
 * @param {Story} story
 */
function freeNotes({ format, readings, unread }) {
  if (format !== "notes") return [];
  const lost = new Set(unread.map(({ line }) => line));
  const read = readings.map(({ line, text, read_as, by }) => {
    const who = by === "model" ? "read by the model" : "as you have it";
    const box = h("input", { value: read_as, "data-line": line, "data-read": by });
    return field(`Line ${line}, ${lost.has(line) ? "not understood" : who}: ${text}`, box);
  });
  const rest = unread
    .filter(({ line }) => !readings.some((each) => each.line === line))
    .slice(0, MOST_LISTED)
    .map(({ line, text }) => field(`Line ${line}: ${text}`, h("input", { "data-line": line })));
  const how = 'A box stands for its whole line. Write it as "Juno hits Orc for 5; Orc dies".';
  const title = h("summary", {}, `Lines not understood (${rest.length})`);
  return [
    read.length + rest.length > 0 && h("h2", {}, "Free notes"),
    read.length + rest.length > 0 && h("p", {}, how),
    read.length > 0 && h("p", {}, "Correct a reading, or empty it if nothing happened."),
    ...read,
    rest.length > 0 && h("details", {}, title, h("div", { class: "stack" }, ...rest)),
  ];
}

/** @param {Story["unread"]} unread */
function notUnderstood(unread) {
  const lines = unread
    .slice(0, MOST_LISTED)
    .map(({ line, text }) => h("li", {}, `Line ${line}: ${text}`));
  const title = h("summary", {}, `Lines not understood (${unread.length})`);
  return unread.length > 0 && h("details", {}, title, h("ul", {}, ...lines));
}

/**
 * The server's own page, in which it has escaped all text, is shown here and offered for saving.
 * @param {Story} story
 */
function finished({ page, chat, warning, narration, unread }) {
  const bare = page.replace(/<head>.*?<\/head>/s, "");
  const { body } = new DOMParser().parseFromString(bare, "text/html");
  for (const part of body.querySelectorAll(".wide")) part.setAttribute("tabindex", "0");
  const parts = [...body.querySelectorAll("main > :not(h1), footer")];
  const copied = h("p", { role: "status" });
  announce(narration);
  return [
    warning && h("p", { class: "problem" }, warning),
    h("div", { class: "prose" }, ...parts),
    notUnderstood(unread),
    h(
      "div",
      { class: "bar" },
      button("Copy for a chat", () => copy(chat, copied)),
      button("Save as a web page", () => save("story.html", new Blob([page]))),
    ),
    copied,
  ];
}

/**
 * A page that is shared over plain HTTP has no clipboard, so there the text is shown, selected.
 * @param {string} text
 * @param {HTMLElement} status
 */
async function copy(text, status) {
  try {
    await navigator.clipboard.writeText(text);
    fill(status, "Copied.");
  } catch {
    const box = h("textarea", { rows: 10, readonly: true }, text);
    dialog("The story, for a chat", field("Copy this text", box));
    box.select();
  }
}
