// The story so far, kept in step with the session's log.

import { answerCard, cite, rollCards } from "./cards.js";
import { announce, button, byId, fill, h, paragraphs } from "./dom.js";
import { emblem } from "./emblem.js";
import { hush, readAloud } from "./voices.js";

/**
 * @typedef {import("./types.js").Post} Post
 * @typedef {{text: string, name?: string}} Passage Speech has its speaker's name.
 * @typedef {{post: Post, article: HTMLElement, prose: HTMLElement, notes: HTMLElement}} Turn
 */

export class Story {
  element = h("div", { class: "story", tabindex: 0, role: "region", "aria-label": "The story" });
  /** Whether posts are new, and so worth announcing. */
  live = false;
  /** @type {number | null} The turn whose narration is still being written. */
  telling = null;
  /** @type {Map<number | null, Turn>} */
  #turns = new Map();
  /** @type {Map<number | null, HTMLElement>} */
  #asides = new Map();
  #pinned = true;

  /**
   * @param {(id: string) => string} nameOf
   * @param {((turn: number) => unknown) | false} branch
   */
  constructor(nameOf, branch) {
    this.nameOf = nameOf;
    this.branch = branch;
    const view = this.element;
    view.addEventListener("scroll", () => {
      this.#pinned = view.scrollHeight - view.scrollTop - view.clientHeight < 80;
    });
    new ResizeObserver(() => this.follow()).observe(view);
  }

  /** The turns that have not been undone. */
  get standing() {
    const turns = [...this.#turns.values()];
    return turns.filter((turn) => !turn.article.matches(".undone")).map((turn) => turn.post);
  }

  follow(force = false) {
    if (force || this.#pinned) this.element.scrollTop = this.element.scrollHeight;
  }

  /** @param {Post} post */
  add(post) {
    const turn = this.#turns.get(post.about);
    if (post.kind === "told" && turn) {
      this.#told(turn, post);
    } else if (post.kind === "played") {
      this.#played(post);
    } else {
      if (post.kind === "undone") turn?.article.classList.add("undone");
      if (post.kind === "struck") this.#strike(post.about);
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
    // A turn that only changes the sheet has said so above.
    const told = narration === turn?.post.changes.join(" ") ? "" : narration;
    if (turn) fill(turn.prose, ...passages(told, turn.post).flatMap(shown));
    this.follow();
  }

  /** @param {Post} post */
  #played(post) {
    const [prose, notes] = [h("div", { class: "prose" }), h("span", { class: "row" })];
    const { branch } = this;
    const number = post.number ?? 0;
    const article = h(
      "article",
      { class: this.live ? "post fresh" : "post" },
      this.#said(post, post.picked.join("; ") || post.said),
      ...rollCards(post.rolls),
      post.changes.length > 0 && h("p", { class: "changes" }, post.changes.join(" ")),
      post.arrives && h("h2", { class: "arrival" }, post.arrives),
      prose,
      h(
        "footer",
        {},
        notes,
        number > 0 && `Turn ${number}`,
        number > 0 && branch && button("Branch", () => branch(number), "link branch"),
      ),
    );
    this.#turns.set(post.seq, { post, article, prose, notes });
    this.element.append(article);
    this.retell(post.seq, post.narration);
    if (!this.live) return;
    this.telling = post.seq;
    for (const roll of post.rolls)
      announce(`${roll.actor} rolls ${roll.total}. ${roll.outcome ?? ""}`);
  }

  /**
   * @param {Turn} turn
   * @param {Post} told
   */
  #told(turn, told) {
    this.telling = null;
    this.retell(told.about, told.narration);
    const warning = told.warning && h("span", { class: "problem" }, told.warning);
    fill(turn.notes, ...told.citations.map(cite), warning);
    if (this.live) readAloud(passages(told.narration, turn.post));
  }

  /** @param {number | null} seq */
  #strike(seq) {
    const turn = this.#turns.get(seq);
    if (this.live) hush();
    if (turn) turn.post.speeches = [];
    turn?.article.querySelector(".said")?.remove();
    this.retell(seq, "");
    this.#asides.get(seq)?.remove();
    fill(byId("live"));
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
    if (this.live && post.kind === "answer") readAloud([{ text: post.narration }]);
  }

  /**
   * @param {Post} post
   * @param {string} text
   */
  #said({ actor, by_host }, text) {
    const name = this.nameOf(actor);
    const words = h("span", {}, h("b", {}, name + (by_host ? " (played by the host)" : "")), text);
    return text && h("p", { class: "said" }, words, name && emblem(name));
  }
}

/**
 * The narration, cut where someone speaks.
 * @param {string} narration
 * @param {Post} turn
 */
function passages(narration, turn) {
  /** @type {Passage[]} */
  const found = [];
  let rest = narration;
  for (const { text, says, name } of turn.speeches) {
    const start = rest.indexOf(text);
    if (start < 0) continue;
    found.push({ text: rest.slice(0, start).trim() }, { text: says, name });
    rest = rest.slice(start + text.length);
  }
  return [...found, { text: rest.trim() }].filter((passage) => passage.text);
}

/**
 * @param {Passage} passage
 * @returns {HTMLElement[]}
 */
function shown({ text, name }) {
  if (!name) return paragraphs(text);
  const words = h("div", {}, h("b", {}, name), h("blockquote", {}, `“${text}”`));
  return [h("div", { class: "speech" }, emblem(name), words)];
}
