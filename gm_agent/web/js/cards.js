// Roll cards, answers and citations.

import { call } from "./api.js";
import { button, dialog, h } from "./dom.js";

/** @typedef {import("./types.js").Citation} Citation */
/** @typedef {import("./types.js").Roll} Roll */

const UNFOLDED = 3;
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

/**
 * A turn's first roll always shows, and a long run after it folds into one card.
 * @param {Roll[]} rolls
 */
export function rollCards(rolls) {
  if (rolls.length <= UNFOLDED) return rolls.map(rollCard);
  const [first, ...rest] = rolls;
  const tallies = [...new Set(rest.map((roll) => roll.actor))].map((actor) => {
    const judged = rest.filter((roll) => roll.actor === actor && roll.outcome);
    const marks = judged.map(({ outcome }) =>
      h("i", { class: outcome, role: "img", "aria-label": outcome }),
    );
    return h("span", { class: "tally" }, actor, ...marks);
  });
  const summary = h("summary", {}, h("b", {}, `${rest.length} more rolls`), ...tallies);
  return [rollCard(first), h("details", { class: "card run" }, summary, ...rest.map(rollCard))];
}

/** @param {Roll} roll */
function rollCard(roll) {
  const { outcome, rule } = roll;
  const dice = roll.dice.map((face, n) => {
    const style = `die d${roll.sides[n]} ${roll.counted[n] ? "" : "dropped"}`;
    return h("span", { class: style }, `${roll.counted[n] < 0 ? "−" : ""}${face}`);
  });
  const odds = Object.entries(roll.odds).map(([band, chance]) =>
    h("span", { class: band }, `${BANDS[band] ?? band} ${Math.round(100 * chance)}%`),
  );
  return h(
    "div",
    { class: `card roll ${outcome ?? ""}` },
    h("div", { class: "dice" }, ...dice),
    h(
      "div",
      {},
      h("b", {}, `${roll.actor}: ${roll.move}`),
      roll.against && ` against ${roll.against}`,
      roll.physical && " (real dice)",
      h("div", { class: "soft" }, h("span", { class: "sum" }, roll.sum), needed(roll)),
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

/** @param {Roll} roll */
function needed({ target, target_parts }) {
  if (target === null) return "";
  const parts = target_parts
    .map(({ amount, source }) => `${amount < 0 ? "−" : "+"} ${Math.abs(amount)} ${source}`)
    .join(" ");
  return ` needs ${target} or less${parts && ` (${parts.replace(/^\+ /, "")})`}`;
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
