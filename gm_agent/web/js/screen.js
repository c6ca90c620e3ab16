// The referee's screen. Each control types one of the referee's commands.

import { call } from "./api.js";
import { button, complain, field, fill, form, h, section, select } from "./dom.js";

/** @typedef {import("./types.js").Character} Character */

export class Screen {
  #npcs = h("div", { class: "stack" });
  #secrets = h("div");
  #kind = select([]);
  #player = select([]);
  #move = select([]);
  #speaker = select([]);
  #roller = select([]);
  #telling = h("textarea", { rows: 3, maxlength: 3900 });

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    const [title, text, name, words, why, faces] = [
      "The Old Mill",
      "What the party sees",
      "Or leave it to be numbered",
      "",
      "to leap the gap",
      "d6 4 5",
    ].map((placeholder) => h("input", { placeholder, maxlength: 1000 }));
    const count = h("input", { type: "number", min: 1, max: 20, value: 1 });
    const side = select(["foe", "neutral", "ally"].map((word) => [word, word]));
    /** @type {(label: string, line: () => string, fields: Record<string, HTMLElement>) => Node} */
    const command = (label, line, fields) => {
      const labelled = Object.entries(fields).map(([about, control]) => field(about, control));
      const send = async () => {
        await table.say(line());
        for (const input of [title, text, name, words, why, faces, this.#telling]) {
          if (made.contains(input)) input.value = "";
        }
      };
      /** @type {HTMLElement} */
      const made = form(label, send, ...labelled);
      made.className = "stack";
      return made;
    };
    /** @type {(summary: string, ...children: Node[]) => HTMLElement} */
    const fold = (summary, ...children) =>
      h("details", { "data-key": summary }, h("summary", {}, summary), ...children);
    const speak = () => `${this.#speaker.value ? `/as ${this.#speaker.value}` : "/say"} `;
    this.parts = [
      this.#npcs,
      fold(
        "Set the scene",
        command("Go there", () => `/scene ${title.value}: ${text.value}`, {
          Place: title,
          Description: text,
        }),
      ),
      fold(
        "Add people",
        command(
          "Add",
          () => `/add ${side.value} ${count.value} ${this.#kind.value} ${name.value}`,
          { Kind: this.#kind, "How many": count, Side: side, Name: name },
        ),
      ),
      fold(
        "Speak",
        command("Say it", () => speak() + words.value, { Speaker: this.#speaker, Words: words }),
      ),
      fold(
        "Call for a roll",
        command("Call", () => `/call ${this.#player.value} ${this.#move.value} ${why.value}`, {
          Player: this.#player,
          Move: this.#move,
          Why: why,
        }),
      ),
      fold(
        "Enter real dice",
        command("Enter", () => `/dice ${this.#roller.value} ${faces.value}`, {
          "Whose next roll": this.#roller,
          "The die, then its faces": faces,
        }),
      ),
      fold(
        "Narrate the last turn",
        command("Tell the table", () => `/tell ${this.#telling.value}`, { Prose: this.#telling }),
        button("Have the model draft it", () => this.#draft(), "quiet"),
      ),
      this.#secrets,
    ];
  }

  async #draft() {
    const { path, token } = this.table;
    const reply = await call(`${path}/turns`, { json: { text: "/draft" }, token });
    if (reply.kind === "refusal") throw new Error(reply.narration);
    this.#telling.value = reply.narration;
    if (reply.warning) complain(reply.warning);
  }

  /** @param {import("./types.js").Session} session */
  async update({ state, initiative }) {
    const due = initiative?.fighters.find((each) => each.acting)?.id;
    const { path, token, say } = this.table;
    /** @type {import("./types.js").Behind} */
    const behind = await call(`${path}/screen`, { token });
    const standing = Object.values(state.characters).filter((who) => who.status === "up");
    const party = standing.filter((who) => who.side === "party");
    const npcs = standing.filter((who) => who.side !== "party");
    /** @type {(people: Character[]) => [string, string][]} */
    const named = (people) => people.map(({ id, name }) => [id, name]);
    offer(
      this.#kind,
      behind.kinds.map((kind) => [kind, kind]),
    );
    offer(this.#move, behind.moves);
    offer(this.#player, named(party));
    offer(this.#roller, named(standing));
    offer(this.#speaker, [["", "The narrator"], ...named(npcs)]);
    const rows = npcs.map((who) => {
      const target = select(named([...party, ...npcs.filter((other) => other !== who)]));
      target.ariaLabel = `${who.name}'s target`;
      /** @type {(label: string, deed: () => string) => HTMLElement} */
      const order = (label, deed) => button(label, () => say(`/npc ${who.id} ${deed()}`));
      return h(
        "div",
        { class: "card stack", role: "group", "aria-label": `Orders for ${who.name}` },
        h("b", {}, who.id === due ? `${who.name}, whose pass it is` : who.name),
        h(
          "div",
          { class: "bar" },
          order("Attack", () => `attack ${target.value}`),
          target,
        ),
        h(
          "div",
          { class: "row" },
          order("Auto", () => "auto"),
          order("Wait", () => "wait"),
          order("Leave", () => "gone"),
        ),
      );
    });
    const [label, to] = behind.acts_for_npcs
      ? ["Leave the NPCs to the engine", "engine"]
      : ["Act for the NPCs yourself", "referee"];
    const handOver = button(label, () => say(`/npcs ${to}`), "quiet");
    const empty = h("p", { class: "soft" }, "Only you see this. Set a scene, and add people.");
    fill(this.#npcs, ...rows, rows.length ? handOver : empty);
    const secrets = behind.secrets.map(({ title, rows }) =>
      section(title, ...rows.map(([name, text]) => h("p", {}, h("b", {}, `${name}: `), text))),
    );
    fill(this.#secrets, ...secrets);
  }
}

/**
 * Changes the options, and keeps the one that was chosen.
 * @param {HTMLSelectElement} control
 * @param {[string, string][]} options
 */
function offer(control, options) {
  const chosen = control.value;
  fill(control, ...select(options).children);
  control.value = options.some(([value]) => value === chosen) ? chosen : (options[0]?.[0] ?? "");
}
