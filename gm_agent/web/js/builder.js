// Picking a ready-made character, or making one.

import { call } from "./api.js";
import { choice } from "./choice.js";
import { button, dialog, field, fill, h, select } from "./dom.js";

/**
 * @param {import("./types.js").Offer} item
 * @param {() => unknown} action
 */
export function offer(item, action, style = "") {
  const made = button(h("strong", {}, item.title), action, `offer ${style}`);
  made.append(h("span", { class: "soft" }, item.summary));
  return made;
}

/**
 * @param {import("./types.js").Game} game
 * @param {(character: string | import("./types.js").OwnCharacter) => Promise<unknown>} begin
 * @param {string} [token]
 */
export function characters(game, begin, token) {
  const own = { id: "", title: "Someone new", summary: "Make your own, a question at a time." };
  return h(
    "div",
    { class: "grid" },
    ...game.characters.map((who) => offer(who, () => begin(who.id))),
    offer(own, () => builder(game.id, begin, token)),
  );
}

/**
 * @param {string} game
 * @param {(character: import("./types.js").OwnCharacter) => Promise<unknown>} begin
 * @param {string} [token]
 */
async function builder(game, begin, token) {
  const name = h("input", { maxlength: 40 });
  const pronoun = select(["they", "she", "he", "it"].map((word) => [word, word]));
  const description = h("input", { maxlength: 300 });
  const step = h("div", { class: "stack" });

  /** @param {Record<string, string[]>[]} builds Each step so far, for going back. */
  async function ask(builds) {
    const build = builds[builds.length - 1];
    const question = await call(`/v1/games/${game}/creation`, { json: build, token });
    const back = builds.length > 1 && button("Back", () => ask(builds.slice(0, -1)), "quiet");
    /** @param {number[]} picks */
    const next = (picks) =>
      ask([...builds, { ...build, [question.kind]: picks.map((pick) => question.ids[pick]) }]);
    const finish = () =>
      begin({ name: name.value, pronoun: pronoun.value, description: description.value, build });
    fill(step, question ? choice(question, next) : button("Begin", finish, "primary"), back);
    if (builds.length > 1) step.querySelector("button")?.focus();
  }

  await ask([{}]);
  const who = h("div", { class: "grid" }, field("Name", name), field("Pronoun", pronoun));
  dialog("A new character", who, field("In a line", description), step);
}
