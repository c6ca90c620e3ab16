// A choice as buttons that know their limits.

import { button, fill, h } from "./dom.js";

/**
 * @param {import("./types.js").Pending} pending
 * @param {(picks: number[]) => Promise<unknown>} answer Gets the options' places, from 0.
 */
export function choice(pending, answer) {
  const { min, max, limits } = pending;
  /** @type {number[]} */
  let picks = [];
  const single = min === 1 && max === 1;
  const counts = pending.options.map(() => h("b"));
  const options = pending.options.map((label, place) => {
    const pick = () => (single ? answer([place]) : update([...picks, place]));
    const made = button(h("span", {}, label), pick, "option");
    made.append(counts[place]);
    return made;
  });
  const done = button("Confirm", confirm, "primary");
  const clear = button("Clear", () => update([]));
  const tally = h("span", { class: "soft", role: "status" });

  let warned = false;

  function confirm() {
    if (warned || options.every((option) => option.disabled)) return answer(picks);
    warned = true;
    fill(done, "Confirm anyway");
    const unused = `You can still pick ${max - picks.length}. What you leave is lost.`;
    fill(tally, h("b", { class: "problem" }, unused));
  }

  /** @param {number[]} now */
  function update(now) {
    [picks, warned] = [now, false];
    fill(done, "Confirm");
    options.forEach((option, place) => {
      const times = picks.filter((pick) => pick === place).length;
      const focused = document.activeElement === option;
      option.disabled = times >= limits[place] || picks.length >= max;
      fill(counts[place], times > 0 && `×${times}`);
      done.disabled = picks.length < min;
      if (focused && option.disabled) (done.disabled ? clear : done).focus();
    });
    fill(tally, `${max - picks.length} left to pick`);
  }

  update([]);
  const footer = !single && h("div", { class: "row" }, done, clear, tally);
  return h("fieldset", { class: "choice" }, h("legend", {}, pending.prompt), ...options, footer);
}
