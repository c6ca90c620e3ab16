// A coat of arms for anyone, made from their name, so that it is the same at every table.

import { svg } from "./dom.js";

const DIVISIONS = [
  "M16 0h16v32H16z",
  "M0 16h32v16H0z",
  "M32 0v32H0z",
  "M16 0h16v16H16zM0 16h16v16H0z",
  "M0 32 16 11l16 21z",
  "M0 0h32L0 32h32z",
];
const CHARGES = [
  "m16 6 2.6 6.6 7 .4-5.4 4.5L22 24.5l-6-3.9-6 3.9 1.8-7L6.4 13l7-.4z",
  "M19 7a9.3 9.3 0 1 0 5.5 13A8 8 0 0 1 19 7z",
  "M18 6 9 18h5.5L13 26l10-13h-6z",
  "M9 8h3v2.5h2.5V8h3v2.5H20V8h3v6l-2 1.5V25h-3.5v-5h-3v5H11v-9.5L9 14z",
  "M6 16q10-13 20 0-10 13-20 0zm10-4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0 2a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  "m7 11 5 4.5L16 8l4 7.5 5-4.5-2 12H9z",
  "M16 6q7 9 7 13a7 7 0 0 1-14 0q0-4 7-13z",
  "M10 7h12q0 6-4.5 9 4.5 3 4.5 9H10q0-6 4.5-9Q10 13 10 7z",
  "m16 5 2 3v10h4v2.5h-4.5V27h-3v-6.5H10V18h4V8z",
  "m16 6 9 10-9 10-9-10zm0 6-3.6 4 3.6 4 3.6-4z",
  "m16 6 6 8h-3l5.5 8h-7v4h-3v-4h-7l5.5-8h-3z",
];

/**
 * FNV-1a.
 * @param {string} name
 */
export function hash(name) {
  let sum = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(name)) sum = Math.imul(sum ^ byte, 0x01000193);
  return sum >>> 0;
}

/** @param {string} name */
export function emblem(name) {
  const number = hash(name);
  const hue = number % 360;
  const charge = CHARGES[(number >>> 16) % CHARGES.length];
  return svg(
    "svg",
    { class: "emblem", viewBox: "0 0 32 32", "aria-hidden": "true" },
    svg("path", { d: "M0 0h32v32H0z", fill: `hsl(${hue} 48% 40%)` }),
    svg("path", {
      d: DIVISIONS[(number >>> 9) % DIVISIONS.length],
      fill: `hsl(${hue + 35} 52% 25%)`,
    }),
    svg("path", { d: charge, fill: "#fbf1d9", "fill-rule": "evenodd" }),
  );
}
