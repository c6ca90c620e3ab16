// Where a player types, and the buttons round it.

import { call, kept } from "./api.js";
import { button, fill, form, h, select } from "./dom.js";
import { wrongMove } from "./menus.js";
import { microphone } from "./voices.js";

export class Composer {
  input = h("input", { "aria-label": "What do you do?", maxlength: 4000, autocomplete: "off" });
  hints = h("div", { class: "row hints" });
  #actingFor = select([]);

  /**
   * @param {import("./table.js").Table} table
   * @param {AbortSignal} leaving
   */
  constructor(table, leaving) {
    this.table = table;
    const { id, you, rules } = table.session;
    const corrects = you.role === "host" && rules.undo;
    /** @type {(label: string, text: string) => HTMLElement} */
    const command = (label, text) => button(label, () => table.say(text), "quiet");
    this.draft = `draft.${id}`;
    this.input.value = kept.get(this.draft);
    this.input.addEventListener("input", () => this.write(this.input.value));
    this.#actingFor.ariaLabel = "Act for";
    this.dictate = microphone(this.input, leaving);
    this.parts = [
      this.hints,
      form("Send", () => this.#send(""), this.input, this.dictate),
      h(
        "div",
        { class: "row commands" },
        button("Hint", () => this.#hint(), "quiet"),
        corrects && command("Undo", "/undo"),
        command("Retell", "/retell"),
        corrects && button("Wrong move", () => wrongMove(table), "quiet"),
        command("Recap", "/recap"),
        button("Chat", () => this.#send("/ooc "), "quiet"),
        this.#actingFor,
      ),
    ];
  }

  /** The character whom the host has chosen to act for, if any. */
  get character() {
    return this.#actingFor.value || null;
  }

  /** @param {string} text */
  write(text) {
    if (this.input.value !== text) this.input.value = text;
    kept.set(this.draft, text);
  }

  /** @param {import("./types.js").Session} session */
  update({ you, state, closed, ending }) {
    const over = closed || ending;
    this.input.placeholder = over ? "Ask a rule, or chat." : "What do you do? Or ask a rule.";
    const party = Object.values(state.characters).filter((who) => who.side === "party");
    this.#actingFor.hidden = you.role !== "host" || party.length < 2;
    if (this.#actingFor.length === party.length + 1) return;
    const options = party.map((who) => h("option", { value: who.id }, `As ${who.name}`));
    fill(this.#actingFor, h("option", { value: "" }, "As yourself"), ...options);
  }

  /** @param {string} prefix */
  async #send(prefix) {
    const text = this.input.value.trim();
    this.input.focus();
    if (!text) return;
    this.write("");
    await this.table.say(prefix + text).catch((error) => {
      this.write(this.input.value || text);
      throw error;
    });
  }

  async #hint() {
    const { path, token } = this.table;
    const query = new URLSearchParams(this.character ? { character: this.character } : {});
    /** @type {{hints: string[]}} */
    const { hints } = await call(`${path}/options?${query}`, { token });
    const offers = hints.map((text) => button(text, () => this.table.suggest(text)));
    const none = h("span", { class: "soft" }, "There is nothing for you to do just now.");
    fill(this.hints, ...offers, !offers.length && none);
  }
}
