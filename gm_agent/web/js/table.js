// The table: follows a session live, and sends a player's lines.

import { call, events, kept, Refusal } from "./api.js";
import { choice } from "./choice.js";
import { announce, button, complain, fill, form, h, select } from "./dom.js";
import { invite, more, wrongMove } from "./menus.js";
import { side } from "./side.js";
import { Story } from "./story.js";

/** @typedef {import("./types.js").Session} Session */

const FINAL = ["unauthorized", "forbidden", "not_found"];

/**
 * @param {AbortSignal} leaving
 * @param {string} id
 */
export async function table(leaving, id) {
  const path = `/v1/sessions/${id}`;
  if (!kept.get(`seat.${id}`)) {
    kept.set(`seat.${id}`, (await call(`${path}/host`, { method: "POST" })).token);
  }
  const token = kept.get(`seat.${id}`);
  const made = new Table(path, token, await call(path, { token }));
  kept.set("table", id);
  made.follow(leaving);
  return made.element;
}

class Table {
  story = new Story((id) => this.session.state.characters[id]?.name ?? "");
  input = h("input", { "aria-label": "What do you do?", maxlength: 4000, autocomplete: "off" });
  panel = h("aside", { class: "side", tabindex: 0, "aria-label": "Sheet and scene" });
  waiting = h("div", { class: "waiting", role: "status" });
  whose = h("p", { class: "soft", role: "status" });
  asked = h("div");
  hints = h("div", { class: "row" });
  actingFor = h("span");
  sending = 0;
  offline = false;
  /** The choice on the screen, so that picks survive an update that leaves it as it was. */
  showing = "";
  /** The last line sent. Sent again after a failure, it keeps its key and cannot play twice. */
  last = { text: "", key: "" };

  /**
   * @param {string} path
   * @param {string} token
   * @param {Session} session
   */
  constructor(path, token, session) {
    this.path = path;
    this.token = token;
    this.session = session;
    const { role } = session.you;
    const sheet = button("Sheet", () => this.toggle(sheet), "side-toggle");
    const header = h(
      "header",
      {},
      h("h1", {}, session.title),
      role === "host" && button("Invite", () => invite(this)),
      button("More", () => more(this)),
      sheet,
    );
    const inputs =
      role === "spectator" ? [h("p", { class: "soft" }, "You are watching.")] : this.inputs();
    const status = [this.waiting, this.whose, this.asked];
    const controls = h("div", { class: "controls" }, ...status, ...inputs);
    const stage = h("div", { class: "stage" }, header, this.story.element, controls);
    this.element = h("div", { class: "table" }, stage, this.panel);
    this.update(session);
  }

  /** @param {HTMLElement} control */
  toggle(control) {
    fill(control, this.element.classList.toggle("sheet-open") ? "Story" : "Sheet");
  }

  inputs() {
    const corrects = this.session.you.role === "host" && this.session.rules.undo;
    /** @type {(label: string, text: string) => HTMLElement} */
    const command = (label, text) => button(label, () => this.say(text), "quiet");
    /** @param {string} prefix */
    const typed = async (prefix) => {
      const text = this.input.value.trim();
      this.input.focus();
      if (!text) return;
      this.input.value = "";
      await this.say(prefix + text).catch((error) => {
        this.input.value ||= text;
        throw error;
      });
    };
    return [
      this.hints,
      form("Send", () => typed(""), this.input),
      h(
        "div",
        { class: "row" },
        button("Hint", () => this.hint(), "quiet"),
        corrects && command("Undo", "/undo"),
        command("Retell", "/retell"),
        corrects && button("Wrong move", () => wrongMove(this), "quiet"),
        command("Recap", "/recap"),
        button("Send as chat", () => typed("/ooc "), "quiet"),
        command("X-card", "/x"),
        this.actingFor,
      ),
    ];
  }

  async hint() {
    /** @type {{hints: string[]}} */
    const { hints } = await call(`${this.path}/options`, { token: this.token });
    /** @param {string} text */
    const use = (text) => () => {
      this.input.value = text;
      this.input.focus();
    };
    fill(this.hints, ...hints.map((text) => button(text, use(text), "soft")));
  }

  /** @type {(text: string, answering?: import("./types.js").Pending) => Promise<void>} */
  say = async (text, answering) => {
    if (this.last.text !== text) this.last = { text, key: `${Date.now()}-${Math.random()}` };
    const character = answering?.who ?? (this.actingFor.querySelector("select")?.value || null);
    const json = { text, character, turn: answering ? this.session.turn : null };
    const headers = { "Idempotency-Key": this.last.key };
    fill(this.hints);
    this.wait(1);
    this.story.follow(true);
    try {
      const reply = await call(`${this.path}/turns`, { json, headers, token: this.token });
      this.last.text = "";
      if (!reply.seq) this.story.add(reply); // Only this player is told, so the log lacks it.
    } finally {
      this.wait(-1);
    }
  };

  wait(change = 0) {
    this.sending += change;
    let text = this.sending ? "The game master is thinking" : "";
    if (this.story.telling) text = "The game master is telling it";
    if (this.offline) text = "The connection dropped. Trying again";
    if (this.waiting.textContent !== text) fill(this.waiting, text);
  }

  /** @param {Session} session */
  update(session) {
    this.session = session;
    const { pending, you, state } = session;
    const party = Object.values(state.characters).filter((who) => who.side === "party");
    fill(this.panel, ...side(session));
    this.input.placeholder = session.closed
      ? "This game is over."
      : "What do you do? Or ask a rule.";
    const whose = whoseTurn(session);
    if (this.whose.textContent !== whose) fill(this.whose, whose);
    this.whose.hidden = !whose;
    const options = this.actingFor.querySelectorAll("option").length;
    if (you.role === "host" && party.length > 1 && options !== party.length + 1) {
      const picker = select([["", "As yourself"], ...party.map((who) => pair(who))]);
      picker.ariaLabel = "Act for";
      fill(this.actingFor, picker);
    }
    const asking = JSON.stringify([pending, session.turn, session.seats]);
    if (asking === this.showing) return;
    this.showing = asking;
    fill(this.asked, pending && !session.closed && this.question(pending));
    if (pending) announce(pending.prompt);
  }

  /** @param {import("./types.js").Pending} pending */
  question(pending) {
    const { you, seats, state } = this.session;
    const buttons = () =>
      choice(pending, async (picks) => {
        await this.say(picks.map((pick) => pick + 1).join(" ") || "0", pending);
        (this.asked.querySelector("button") ?? this.input).focus();
      });
    const unplayed = you.role === "host" && !seats.some((seat) => seat.character === pending.who);
    if (pending.who === you.character || unplayed) return buttons();
    if (pending.optional) return false;
    const note = `Waiting for ${state.characters[pending.who].name}. ${pending.prompt}`;
    const stepIn = button("Answer for them", () => fill(this.asked, buttons()), "quiet");
    return h("div", { class: "row" }, h("span", {}, note), you.role === "host" && stepIn);
  }

  /** @param {AbortSignal} signal */
  async follow(signal) {
    let seen = 0;
    while (!signal.aborted) {
      try {
        const request = { token: this.token, signal, headers: { "Last-Event-ID": `${seen}` } };
        for await (const { name, data } of events(`${this.path}/events`, request, true)) {
          this.offline = false;
          if (name === "post") {
            seen = data.seq;
            if (data.actor && !this.session.state.characters[data.actor]) {
              this.session = await call(this.path, { token: this.token });
            }
            this.story.add(data);
          } else if (name === "session") {
            this.story.live = true;
            this.update(data);
          } else {
            this.story.retell(data.about, data.narration);
          }
          this.wait();
        }
      } catch (error) {
        if (error instanceof Refusal && FINAL.includes(error.code)) return complain(error);
      }
      this.offline = true;
      this.story.telling = null;
      this.wait();
      await new Promise((resolve) => setTimeout(resolve, 1500));
    }
  }
}

/** @param {Session} session */
function whoseTurn({ waiting_for: id, pending, closed, you, seats, state }) {
  const who = state.characters[id ?? ""];
  if (!who || pending || closed) return "";
  const unplayed = you.role === "host" && !seats.some((seat) => seat.character === id);
  return id === you.character || unplayed ? `Your turn, as ${who.name}` : `Waiting for ${who.name}`;
}

/**
 * @param {import("./types.js").Character} who
 * @returns {[string, string]}
 */
function pair(who) {
  return [who.id, `As ${who.name}`];
}
