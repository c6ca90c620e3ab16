// Picking a ready-made character, or making one.

import { call, kept } from "./api.js";
import { choice } from "./choice.js";
import { button, dialog, field, fill, h, select } from "./dom.js";
import { emblem } from "./emblem.js";

/** @typedef {{kind: string, ids: string[], labels: string[]}} Answer */

/**
 * @param {import("./types.js").Offer} item
 * @param {() => unknown} action
 * @param {Element} picture
 */
export function offer(item, action, picture) {
  const made = button(picture, action, "offer");
  made.append(h("strong", {}, item.title), h("span", { class: "soft" }, item.summary));
  return made;
}

/**
 * @param {import("./types.js").Game} game
 * @param {(character: string | import("./types.js").OwnCharacter) => Promise<unknown>} begin
 * @param {string} [token]
 * @param {Element[]} more
 */
export function characters(game, begin, token, ...more) {
  const own = { id: "", title: "Someone new", summary: "Make your own, a question at a time." };
  const blank = h("span", { class: "emblem blank", "aria-hidden": "true" }, "+");
  return h(
    "div",
    { class: "grid" },
    ...more,
    ...game.characters.map((who) => offer(who, () => begin(who.id), emblem(who.title))),
    offer(own, () => builder(game.id, begin, token), blank),
  );
}

/**
 * What has been answered is kept, so that closing the dialog or the page loses nothing.
 * @param {string} game
 * @param {(character: import("./types.js").OwnCharacter) => Promise<unknown>} begin
 * @param {string} [token]
 */
async function builder(game, begin, token) {
  const shelf = `builder.${game}`;
  const saved = JSON.parse(kept.get(shelf) || "{}");
  const legible = String.raw`\P{C}*[^\p{C}\s]\P{C}*`;
  const name = h("input", { maxlength: 40, required: true, pattern: legible, value: saved.name });
  const pronoun = select(["they", "she", "he", "it"].map((word) => [word, word]));
  const description = h("input", { maxlength: 300, value: saved.description });
  const step = h("div", { class: "stack" });
  /** @type {Answer[]} */
  let answers = [];
  const who = () => ({ name: name.value, pronoun: pronoun.value, description: description.value });
  const keep = () => kept.set(shelf, JSON.stringify({ ...who(), answers }));
  pronoun.value = saved.pronoun ?? "they";

  /** @param {Answer[]} given */
  async function ask(given) {
    const build = Object.fromEntries(given.map(({ kind, ids }) => [kind, ids]));
    const question = await call(`/v1/games/${game}/creation`, { json: build, token });
    answers = given;
    keep();
    /** @param {number[]} picks */
    const next = async (picks) => {
      const [ids, labels] = [question.ids, question.options].map((all) => picks.map((n) => all[n]));
      if (name.reportValidity()) await ask([...given, { kind: question.kind, ids, labels }]);
    };
    const finish = async () => {
      if (!name.reportValidity()) return;
      await begin({ ...who(), build });
      kept.set(shelf, "");
    };
    const picked = given.flatMap(({ labels }) => labels.map((label) => label.split(":")[0]));
    const summary = picked.map((label) => h("li", { class: "tag" }, label));
    const back = button("Back", () => ask(given.slice(0, -1)), "quiet");
    const again = button("Start again", () => ask([]), "quiet");
    fill(
      step,
      given.length > 0 && h("ul", { class: "things", "aria-label": "So far" }, ...summary),
      question ? choice(question, next) : button("Begin", finish, "primary"),
      given.length > 0 && h("div", { class: "row" }, back, again),
    );
    if (given.length) step.querySelector("button")?.focus();
  }

  await ask(saved.answers ?? []).catch((error) =>
    error.code === "bad_input" ? ask([]) : Promise.reject(error),
  );
  const named = h("div", { class: "grid" }, field("Name", name), field("Pronoun", pronoun));
  const shown = dialog("A new character", named, field("In a line", description), step);
  shown.addEventListener("input", keep);
}
