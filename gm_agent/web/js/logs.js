// Turning a combat log into a story.

import { call, events } from "./api.js";
import { announce, button, field, fill, h, save, select } from "./dom.js";

/** @param {AbortSignal} leaving */
export async function logs(leaving) {
  /** @type {import("./types.js").Game[]} */
  const games = await call("/v1/games");
  const text = h("textarea", { rows: 7, placeholder: "Juno hits Bruiser for 5" });
  const file = h("input", { type: "file" });
  /** @param {string[]} words */
  const plain = (words) => select(words.map((word) => [word, word]));
  const style = plain(["epic", "noir", "sports", "plain"]);
  const length = plain(["medium", "short", "long"]);
  const pov = h("input", { maxlength: 60 });
  const game = select([["", "No audit"]]);
  game.append(...games.map(({ id, title }) => h("option", { value: id }, title)));
  const result = h("section", { class: "stack" });
  text.addEventListener("input", () => {
    file.value = "";
  });

  async function narrate() {
    const chosen = { style: style.value, length: length.value, pov: pov.value, game: game.value };
    const query = new URLSearchParams(Object.entries(chosen).filter(([, value]) => value));
    const request = { body: file.files?.[0] ?? text.value, signal: leaving };
    const waiting = h("p", { class: "waiting", role: "status" }, "Reading the log");
    const prose = h("div", { class: "prose" });
    fill(result, prose, waiting);
    try {
      for await (const { name, data } of events(`/v1/narrate?page=true&${query}`, request)) {
        if (name === "read") fill(waiting, `Telling ${data.events} events`);
        if (name === "passage") prose.append(h("p", {}, data.text));
        if (name === "story") fill(result, ...finished(data));
      }
    } finally {
      waiting.remove();
    }
  }

  const zone = h(
    "div",
    { class: "card drop stack" },
    field("Paste a log", text),
    field("Or drop or choose a file, up to 64 MB", file),
  );
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    zone.addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      zone.classList.toggle("over", name === "dragover");
      if (name === "drop") file.files = event.dataTransfer.files;
    });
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
    ),
    h("div", {}, button("Tell the story", narrate, "primary")),
    result,
  );
}

/**
 * The server's own page, in which it has escaped all text, is shown here and offered for saving.
 * @param {{page: string, warning: string | null, narration: string,
 *   unread: {line: number, text: string}[]}} story
 */
function finished({ page, warning, narration, unread }) {
  const bare = page.replace(/<head>.*?<\/head>/s, "");
  const { body } = new DOMParser().parseFromString(bare, "text/html");
  for (const part of body.querySelectorAll(".wide")) part.setAttribute("tabindex", "0");
  const parts = [...body.querySelectorAll("main > :not(h1), footer")];
  const missed = unread.slice(0, 200).map(({ line, text }) => h("li", {}, `Line ${line}: ${text}`));
  announce(narration);
  return [
    warning && h("p", { class: "problem" }, warning),
    h("div", { class: "prose" }, ...parts),
    missed.length > 0 &&
      h("details", {}, h("summary", {}, "Lines not understood"), h("ul", {}, ...missed)),
    h(
      "div",
      {},
      button("Save as a web page", () => save("story.html", new Blob([page]))),
    ),
  ];
}
