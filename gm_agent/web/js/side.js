// The panel beside the story, and its tabs. On a phone it takes the story's place.

import { button, fill, h } from "./dom.js";

/** @typedef {() => import("./dom.js").Child[]} Page */

const STORY = "Story";
const NARROW = matchMedia("(max-width: 52rem)");

export class Side {
  element = h("aside", { class: "side", tabindex: 0 });
  tabs = h("nav", { class: "tabs", "aria-label": "Panels" });
  #chosen = STORY;
  /** @type {Set<string | undefined>} The keys of what has been unfolded. */
  #unfolded = new Set();

  /**
   * @param {Record<string, Page>} pages The first stands beside the story, where there is room.
   * @param {AbortSignal} leaving
   */
  constructor(pages, leaving) {
    this.pages = pages;
    const names = [STORY, ...Object.keys(pages)];
    fill(this.tabs, ...names.map((name) => button(name, () => this.open(name))));
    NARROW.addEventListener("change", () => this.refresh(), { signal: leaving });
    new ResizeObserver(() => this.#centreTheMap()).observe(this.element);
  }

  /** @param {string} name */
  open(name) {
    this.#chosen = name;
    this.refresh();
    this.element.scrollTop = 0;
  }

  /** Go back to the story, if the panel is hiding it. */
  close() {
    if (NARROW.matches) this.open(STORY);
  }

  refresh() {
    const name = this.#chosen === STORY ? Object.keys(this.pages)[0] : this.#chosen;
    for (const tab of this.tabs.children) {
      tab.ariaPressed = String(tab.textContent === (NARROW.matches ? this.#chosen : name));
    }
    this.element.classList.toggle("open", this.#chosen !== STORY);
    this.element.ariaLabel = name;
    const parts = this.pages[name]().filter((part) => part instanceof Element);
    const shown = [...this.element.children];
    if (parts.length === shown.length && parts.every((part, n) => part === shown[n])) return;
    const focused = this.element.contains(document.activeElement);
    for (const fold of this.element.querySelectorAll("details")) {
      if (fold.open) this.#unfolded.add(fold.dataset.key);
      else this.#unfolded.delete(fold.dataset.key);
    }
    fill(this.element, ...parts);
    for (const fold of this.element.querySelectorAll("details")) {
      fold.open = this.#unfolded.has(fold.dataset.key);
    }
    if (focused) this.element.focus({ preventScroll: true });
    this.#centreTheMap();
  }

  #centreTheMap() {
    const map = this.element.querySelector(".map");
    const here = map?.querySelector("[aria-current]");
    if (map && here instanceof HTMLElement) map.scrollTop = here.offsetTop - map.clientHeight / 3;
  }
}
