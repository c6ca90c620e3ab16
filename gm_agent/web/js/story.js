// The story so far, kept in step with the session's log.

import { answerCard, cite, rollCard } from "./cards.js";
import { announce, fill, h, paragraphs } from "./dom.js";

/** @typedef {import("./types.js").Post} Post */

export class Story {
  element = h("div", { class: "story", tabindex: 0, role: "region", "aria-label": "The story" });
  /** Whether posts are new, and so worth announcing. */
  live = false;
  /** @type {number | null} The turn whose narration is still being written. */
  telling = null;
  /** @type {Map<number | null, {post: HTMLElement, prose: HTMLElement, foot: HTMLElement}>} */
  #turns = new Map();
  /** @type {Map<number | null, HTMLElement>} */
  #asides = new Map();
  #pinned = true;

  /** @param {(id: string) => string} nameOf */
  constructor(nameOf) {
    this.nameOf = nameOf;
    const view = this.element;
    view.addEventListener("scroll", () => {
      this.#pinned = view.scrollHeight - view.scrollTop - view.clientHeight < 80;
    });
    new ResizeObserver(() => this.follow()).observe(view);
  }

  follow(force = false) {
    if (force || this.#pinned) this.element.scrollTop = this.element.scrollHeight;
  }

  /** @param {Post} post */
  add(post) {
    const turn = this.#turns.get(post.about);
    if (post.kind === "told" && turn) {
      this.telling = null;
      this.retell(post.about, post.narration);
      const warning = post.warning && h("span", { class: "problem" }, post.warning);
      fill(turn.foot, ...post.citations.map(cite), warning);
    } else if (post.kind === "played") {
      this.#played(post);
    } else {
      if (post.kind === "undone") turn?.post.classList.add("undone");
      if (post.kind === "struck") turn?.post.querySelector(".said")?.remove();
      if (post.kind === "struck") this.retell(post.about, "");
      if (post.kind === "struck") this.#asides.get(post.about)?.remove();
      this.#aside(post);
    }
    if (this.live && post.kind !== "played") announce(post.narration);
    this.follow();
  }

  /**
   * @param {number | null} seq
   * @param {string} narration
   */
  retell(seq, narration) {
    const turn = this.#turns.get(seq);
    if (turn) fill(turn.prose, ...paragraphs(narration));
    this.follow();
  }

  /** @param {Post} post */
  #played(post) {
    const prose = h("div", { class: "prose" }, ...paragraphs(post.narration));
    const foot = h("div", { class: "row" });
    const changes = post.changes.length > 0 && h("p", { class: "changes" }, post.changes.join(" "));
    const said = this.#said(post, post.picked.join("; ") || post.said);
    const cards = post.rolls.map(rollCard);
    const made = h("article", { class: "post" }, said, ...cards, changes, prose, foot);
    this.#turns.set(post.seq, { post: made, prose, foot });
    this.element.append(made);
    if (!this.live) return;
    this.telling = post.seq;
    for (const roll of post.rolls)
      announce(`${roll.actor} rolls ${roll.total}. ${roll.outcome ?? ""}`);
  }

  /** @param {Post} post */
  #aside(post) {
    if (!(post.narration || post.answer)) return; // Struck out, or for another player's eyes.
    const chat = post.kind === "chat";
    const said = this.#said(post, chat ? `(out of character) ${post.narration}` : post.said);
    const text = h("p", { class: `aside ${post.kind}` }, post.narration);
    const body = post.answer ? answerCard(post.answer) : !chat && text;
    const made = h("article", { class: "post" }, said, body);
    this.#asides.set(post.seq, made);
    this.element.append(made);
  }

  /**
   * @param {Post} post
   * @param {string} text
   */
  #said({ actor, by_host }, text) {
    const name = this.nameOf(actor) + (by_host ? " (played by the host)" : "");
    return text && h("p", { class: "said" }, h("b", {}, name), text);
  }
}
