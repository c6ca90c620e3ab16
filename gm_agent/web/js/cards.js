// Roll cards, answers and citations.

import { call } from "./api.js";
import { button, dialog, h } from "./dom.js";

/** @typedef {import("./types.js").Citation} Citation */

/** @type {Record<string, string>} */
const BANDS = { strong: "strong hit", weak: "weak hit" };
/** @type {Record<string, string>} */
const ORIGINS = {
  core: "core rule",
  parent: "from the parent game",
  house: "house rule",
  book: "your book",
};

/** @param {Citation} rule */
export function origin(rule) {
  return h("span", { class: "tag" }, ORIGINS[rule.origin]);
}

/** @param {Citation} rule */
function open(rule) {
  dialog(rule.title, h("div", {}, origin(rule)), h("blockquote", {}, rule.quote));
}

/** @param {Citation} rule */
export function cite(rule) {
  return button(rule.title, () => open(rule), "link");
}

/** @param {string} id */
async function openById(id) {
  const query = new URLSearchParams({ containing: id });
  /** @type {{rules: Citation[]}} */
  const { rules } = await call(`/v1/games/${id.split("/")[0]}/rules?${query}`);
  const rule = rules.find((each) => each.id === id);
  if (!rule) throw new Error("That rule is no longer in the rulebook.");
  open(rule);
}

/** @param {import("./types.js").Modifier[]} parts */
function sum(parts) {
  return parts
    .map((p) => ` ${p.amount < 0 ? "−" : "+"} ${Math.abs(p.amount)} ${p.source}`)
    .join("");
}

/** @param {import("./types.js").Roll} roll */
export function rollCard(roll) {
  const { outcome, rule } = roll;
  const added = roll.dice.length > 1 || roll.modifiers.length > 0;
  const total = added ? `${roll.dice.join(" + ")}${sum(roll.modifiers)} = ${roll.total}` : "";
  const parts = roll.target_parts.length
    ? ` (${sum(roll.target_parts).replace(/^ \+? ?/, "")})`
    : "";
  const needed = roll.target === null ? "" : ` needs ${roll.target} or less${parts}`;
  const odds = Object.entries(roll.odds).map(([band, chance]) =>
    h("span", { class: band }, `${BANDS[band] ?? band} ${Math.round(100 * chance)}%`),
  );
  return h(
    "div",
    { class: `card roll ${outcome ?? ""}` },
    h("div", { class: "dice" }, ...roll.dice.map((face) => h("span", { class: "die" }, `${face}`))),
    h(
      "div",
      {},
      h("b", {}, `${roll.actor}: ${roll.move}`),
      roll.against && ` against ${roll.against}`,
      h("div", { class: "soft" }, total + needed),
    ),
    h("span", { class: "band" }, outcome && (BANDS[outcome] ?? outcome)),
    odds.length > 0 &&
      h(
        "div",
        { class: "odds" },
        ...odds,
        rule && button("The rule", () => openById(rule), "link"),
      ),
  );
}

/** @param {import("./types.js").Answer} found */
export function answerCard(found) {
  return h(
    "div",
    { class: "card answer" },
    h("p", {}, found.answer),
    found.working && h("p", { class: "working" }, found.working),
    ...found.citations.map((rule) =>
      h("blockquote", {}, h("div", { class: "row" }, cite(rule), origin(rule)), rule.quote),
    ),
  );
}
