// The state at a glance: health bars, clocks as dials, and a fight's turn order.

import { h, svg } from "./dom.js";
import { emblem } from "./emblem.js";

/** @typedef {import("./types.js").Character} Character */

const PASSES = [1, 2, 3];

/**
 * The bar is what is left, whether the game counts HP down or harm up.
 * @param {Character} who
 */
export function health({ name, status, tracks: { hp, harm } }) {
  const track = hp ?? harm;
  if (!track?.max) return false;
  const left = status === "dead" ? 0 : hp ? hp.value : track.max - track.value;
  const figure = `${track.value}/${track.max} ${hp ? "HP" : "harm"}`;
  const level = left * 4 <= track.max ? "low" : left * 2 <= track.max ? "half" : "";
  const bar = h("span", {
    class: `meter ${level}`,
    role: "meter",
    "aria-label": `${name}'s health`,
    "aria-valuemax": track.max,
    "aria-valuenow": left,
    "aria-valuetext": figure,
  });
  bar.style.setProperty("--left", `${(100 * left) / track.max}%`);
  bar.style.setProperty("--boxes", `${hp ? 1 : track.max}`);
  return h("span", { class: "health" }, bar, h("small", {}, status === "up" ? figure : status));
}

/**
 * @param {Character} who
 * @param {import("./dom.js").Child[]} more
 */
export function badge(who, ...more) {
  const facts = h("span", {}, h("b", {}, who.name), health(who), ...more);
  return h("span", { class: `badge ${who.side} ${who.status}` }, emblem(who.name), facts);
}

/** @param {import("./types.js").Clock} clock */
export function dial({ title, filled, size }) {
  /** @param {number} step */
  const rim = (step) => {
    const angle = (2 * Math.PI * step) / size;
    return `${(10 * Math.sin(angle)).toFixed(2)} ${(-10 * Math.cos(angle)).toFixed(2)}`;
  };
  // Each wedge is two arcs, so that a clock of one step is still a whole circle.
  const wedges = Array.from({ length: size }, (_, step) =>
    svg("path", {
      d: `M0 0L${rim(step)}A10 10 0 0 1 ${rim(step + 0.5)}A10 10 0 0 1 ${rim(step + 1)}z`,
      class: step < filled ? "filled" : "",
    }),
  );
  const face = { viewBox: "-11 -11 22 22", role: "img", "aria-label": `${filled} of ${size}` };
  return h("div", { class: "dial" }, svg("svg", face, ...wedges), title);
}

/** @param {import("./types.js").Session} session */
export function turnOrder({ initiative, state }) {
  if (!initiative) return [];
  const fighters = initiative.fighters.map((fighter) =>
    h(
      "li",
      { "aria-current": fighter.acting && "true" },
      badge(state.characters[fighter.id], h("small", { class: "passes" }, ...passes(fighter))),
    ),
  );
  const round = h("p", { class: "round" }, "Round ", h("b", {}, `${initiative.round}`));
  return [round, h("ol", { tabindex: 0, "aria-label": "Turn order" }, ...fighters)];
}

/** @param {import("./types.js").Fighter} fighter */
function passes({ passes, ap, penalty, returns_in: rounds }) {
  if (rounds !== null) {
    return [rounds ? `back in ${rounds} round${rounds > 1 ? "s" : ""}` : "back this round"];
  }
  const pips = PASSES.map((pass) => h("i", { class: passes.includes(pass) && "left" }));
  return [
    h("span", { role: "img", "aria-label": `Passes left: ${passes.length}` }, ...pips),
    `${ap} AP`,
    penalty > 0 && h("b", { class: "problem", title: "Respawn penalty" }, `−${penalty}%`),
  ];
}
