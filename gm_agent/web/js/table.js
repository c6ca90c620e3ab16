// The table: follows a session live, and sends a player's lines.

import { call, events, kept, Refusal } from "./api.js";
import { Composer } from "./composer.js";
import { announce, button, complain, fill, h, reconnected } from "./dom.js";
import { badge, turnOrder } from "./gauges.js";
import { journal } from "./journal.js";
import { branch, invite, more } from "./menus.js";
import { prompt, whoseTurn } from "./prompts.js";
import { scene } from "./scene.js";
import { Screen } from "./screen.js";
import { sheets } from "./sheet.js";
import { Side } from "./side.js";
import { Story } from "./story.js";
import { hasVoices, hush, voiceSettings } from "./voices.js";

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
  const made = new Table(path, token, await call(path, { token }), leaving);
  kept.set("table", id);
  made.follow(leaving);
  leaving.addEventListener("abort", hush);
  return made.element;
}

export class Table {
  place = h("p", { class: "where" });
  party = h("div", { class: "company", tabindex: 0, role: "group", "aria-label": "The party" });
  order = h("div", { class: "order" });
  waiting = h("div", { class: "waiting", role: "status" });
  whose = h("p", { class: "whose", role: "status" });
  asked = h("div");
  sending = 0;
  offline = false;
  /** The prompt on the screen, so that picks survive an update that leaves it as it was. */
  showing = "";
  /** The last line sent. Sent again after a failure, it keeps its key and cannot play twice. */
  last = { text: "", key: "" };

  /**
   * @param {string} path
   * @param {string} token
   * @param {Session} session
   * @param {AbortSignal} leaving
   */
  constructor(path, token, session, leaving) {
    this.path = path;
    this.token = token;
    this.session = session;
    const host = session.you.role === "host";
    /** @type {Composer | undefined} */
    this.composer = session.you.role === "spectator" ? undefined : new Composer(this, leaving);
    /** @type {Story} */
    this.story = new Story(
      (id) => this.session.state.characters[id]?.name ?? "",
      host && ((turn) => branch(this, turn)),
    );
    /** @type {Screen | undefined} */
    this.screen = host && session.referee ? new Screen(this) : undefined;
    /** @type {Record<string, import("./side.js").Page>} */
    const pages = {
      ...(this.screen && { Screen: () => this.screen?.parts ?? [] }),
      Scene: () => scene(this),
      Sheet: () => sheets(this.session),
      Journal: () => journal(this.session, this.story.standing),
    };
    this.side = new Side(pages, leaving);
    const header = h(
      "header",
      { class: "art" },
      h("div", {}, h("h1", {}, session.title), this.place),
      hasVoices && button("Voices", () => voiceSettings(this.composer?.dictate)),
      host && button("Invite", () => invite(this)),
      button("More", () => more(this)),
    );
    const xCard = this.composer && button("X-card", () => this.say("/x"), "x-card");
    const inputs = this.composer?.parts ?? [h("p", { class: "soft" }, "You are watching.")];
    const status = [this.waiting, this.whose, this.asked];
    const controls = h("div", { class: "controls" }, ...status, ...inputs);
    this.element = h(
      "div",
      { class: "table", "data-game": session.game },
      header,
      h("div", { class: "vitals" }, this.party, xCard),
      h("div", { class: "stage" }, this.order, this.story.element, controls),
      this.side.tabs,
      this.side.element,
    );
    this.update(session);
  }

  /** Whether this seat can still act. */
  get plays() {
    return Boolean(this.composer) && !this.session.closed && !this.session.ending;
  }

  /** @param {string} text Put in the box, for the player to finish or send. */
  suggest(text) {
    this.side.close();
    this.composer?.write(text);
    this.composer?.input.focus();
  }

  /** @type {(text: string, answering?: import("./types.js").Pending) => Promise<void>} */
  say = async (text, answering) => {
    if (this.last.text !== text) this.last = { text, key: `${Date.now()}-${Math.random()}` };
    const character = answering?.who ?? this.composer?.character;
    const json = { text, character, turn: answering ? this.session.turn : null };
    const headers = { "Idempotency-Key": this.last.key };
    this.composer?.hints.replaceChildren();
    hush();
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
    const party = Object.values(state.characters)
      .filter((who) => who.side === "party" && who.status !== "gone")
      .sort((a, b) => Number(b.id === you.character) - Number(a.id === you.character));
    fill(this.place, state.scene.title);
    fill(this.party, ...party.map((who) => badge(who)));
    fill(this.order, ...turnOrder(session));
    this.side.refresh();
    this.composer?.update(session);
    this.screen?.update(session).catch(complain);
    const whose = whoseTurn(session);
    if (this.whose.textContent !== whose) fill(this.whose, whose);
    this.whose.classList.toggle("yours", whose.startsWith("Your"));
    const asking = JSON.stringify([pending, session.turn, session.seats, session.closed, you]);
    if (asking === this.showing) return;
    this.showing = asking;
    fill(this.asked, prompt(this));
    if (pending) announce(pending.prompt);
  }

  /** @param {AbortSignal} signal */
  async follow(signal) {
    let seen = 0;
    while (!signal.aborted) {
      try {
        const request = { token: this.token, signal, headers: { "Last-Event-ID": `${seen}` } };
        for await (const { name, data } of events(`${this.path}/events`, request, true)) {
          this.offline = false;
          reconnected();
          if (name === "post") {
            if (data.actor && !this.session.state.characters[data.actor]) {
              this.session = await call(this.path, { token: this.token });
            }
            seen = data.seq;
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
