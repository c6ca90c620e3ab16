// Asking about the rules, browsing them, and adding a book.

import { call, kept } from "./api.js";
import { answerCard, origin } from "./cards.js";
import { announce, button, complain, confirm, field, fill, form, h, select } from "./dom.js";

/** @typedef {{game: string, name: string, passages: number}} Book */

/** The host may ask about any game, and a guest about the one that they sit at. */
async function shelf() {
  const at = kept.get("table");
  const seat = { token: kept.get(`seat.${at}`) };
  const playing = at && (await call(`/v1/sessions/${at}`, seat).catch(() => null))?.game;
  try {
    /** @type {[import("./types.js").Game[], Book[]]} */
    const [games, books] = await Promise.all([call("/v1/games"), call("/v1/books")]);
    const titles = new Map(games.map(({ id, title }) => [id, title]));
    for (const { game } of books) titles.set(game, titles.get(game) ?? game);
    return { titles, books, playing };
  } catch (error) {
    if (!playing) throw error;
    return { titles: new Map([[playing, playing]]), books: null, playing };
  }
}

export async function rules() {
  const { titles, books, playing } = await shelf();
  const game = select([...titles]);
  game.value = playing || game.value;
  const question = h("input", { "aria-label": "Your question", maxlength: 4000, required: true });
  question.placeholder = "Ask in your own words";
  const answers = h("div", { class: "stack" });
  /** @type {string[]} */
  let earlier = [];

  async function ask() {
    const json = { game: game.value, question: question.value, earlier: earlier.slice(-5) };
    const slot = h("div", { class: "waiting" }, "Looking it up");
    answers.prepend(slot);
    const found = await call("/v1/ask", { json }).finally(() => slot.remove());
    answers.prepend(h("div", {}, h("p", { class: "said" }, json.question), answerCard(found)));
    announce(found.answer);
    earlier.push(json.question);
    if (question.value === json.question) question.value = ""; // The next may be half typed.
  }

  const filter = h("input", { type: "search" });
  const listing = h("div", { class: "stack" });
  let latest = 0;

  async function browse(after = 0) {
    const query = new URLSearchParams({ containing: filter.value, after: `${after}` });
    const mine = ++latest;
    /** @type {{rules: import("./types.js").Citation[], total: number}} */
    const page = await call(`/v1/games/${game.value}/rules?${query}`);
    if (mine !== latest) return;
    const shown = page.rules.map((rule) =>
      h("div", {}, h("h3", {}, `${rule.title} `, origin(rule)), h("blockquote", {}, rule.quote)),
    );
    const next = after + shown.length;
    const count = h("p", { class: "soft" }, `Rules found: ${page.total}`);
    fill(listing, count, ...shown, next < page.total && button("Next", () => browse(next)));
  }

  const refresh = () => browse().catch(complain);
  filter.addEventListener("input", refresh);
  game.addEventListener("change", () => {
    earlier = [];
    refresh();
  });
  await browse();
  return h(
    "div",
    { class: "page narrow" },
    h("h1", {}, "Ask the rules"),
    field("Game", game),
    form("Ask", ask, question),
    answers,
    books && upload(books, game),
    h("h2", {}, "The rulebook"),
    field("Find a word", filter),
    listing,
  );
}

/**
 * @param {Book[]} books
 * @param {HTMLSelectElement} games
 */
function upload(books, games) {
  const file = h("input", { type: "file", accept: ".md,.txt,.html,.htm,.pdf,.docx" });
  const game = h("input", { maxlength: 40 });
  const status = h("p", { role: "status" });
  const rows = h("div", {}, ...books.map(row));

  /** @param {Book} book */
  function row(book) {
    const path = `/v1/books?${new URLSearchParams({ game: book.game, name: book.name })}`;
    const remove = async () => {
      await call(path, { method: "DELETE" });
      made.remove();
      const { titles } = await shelf();
      for (const option of [...games.options]) if (!titles.has(option.value)) option.remove();
      games.dispatchEvent(new Event("change"));
    };
    const ask = () => confirm(`Remove ${book.name} from ${book.game}?`, "Remove the book", remove);
    const about = `${book.name}, in ${book.game}: ${book.passages} passages`;
    /** @type {HTMLElement} */
    const made = h("div", { class: "row" }, about, button("Remove", ask, "quiet"));
    return made;
  }

  async function add() {
    const body = file.files?.[0];
    if (!body) throw new Error("Choose a file first.");
    const typed = game.value.trim();
    const listed = [...games.options].find(
      ({ text }) => text.toLowerCase() === typed.toLowerCase(),
    );
    const id = listed?.value ?? (typed || games.value);
    const query = new URLSearchParams({ game: id, filename: body.name });
    fill(status, h("span", { class: "waiting" }, "Reading it. A long book takes a few minutes"));
    const book = await call(`/v1/books?${query}`, { body }).finally(() => fill(status));
    fill(status, [`${book.name} can now be asked.`, ...book.warnings].join(" "));
    game.value = ""; // Or the next book would go to this game, whichever is chosen above.
    if (!book.replaced) rows.append(row(book));
    if (![...games.options].some((option) => option.value === book.game)) {
      games.append(h("option", { value: book.game }, book.game));
    }
    games.value = book.game;
    games.dispatchEvent(new Event("change"));
  }

  const fields = h(
    "div",
    { class: "card stack" },
    field("Markdown, text, HTML, PDF or docx, up to 200 MB", file),
    field("Its game's name. Leave it empty to add house rules to the game above", game),
    h("div", {}, button("Upload", add, "primary")),
    status,
    rows,
  );
  return h("details", {}, h("summary", {}, "Your own rulebooks"), fields);
}
