// The places found so far, and the ways between them.

import { button, h, svg } from "./dom.js";

/**
 * @typedef {import("./types.js").Place} Place
 * @typedef {{column: number, row: number}} Spot
 */

const COLUMNS = [0, 1, 2];

/**
 * Each place takes the nearest free spot below the one that it was found from. They come in the
 * order found, so none moves as the map grows.
 * @param {Place[]} places
 */
function layOut(places) {
  /** @type {Spot[]} */
  const spots = [];
  places.forEach((_, number) => {
    const parent = spots[places.findIndex((place) => place.ways.includes(number))];
    const from = parent ?? { column: 1, row: Math.max(-1, ...spots.map((spot) => spot.row)) };
    const nearest = COLUMNS.toSorted(
      (a, b) => Math.abs(a - from.column) - Math.abs(b - from.column),
    );
    for (let row = from.row + 1; spots.length === number; row++) {
      const column = nearest.find((c) => !spots.some((s) => s.row === row && s.column === c));
      if (column !== undefined) spots.push({ column, row });
    }
  });
  return spots;
}

/**
 * A way that skips a spot bends round it.
 * @param {Spot} from
 * @param {Spot} to
 */
function line(from, to) {
  const [across, down] = [Math.abs(to.column - from.column), Math.abs(to.row - from.row)];
  const x = (from.column + to.column) / 2 + (down > 1 && across !== 1 ? 0.95 : 0);
  const y = (from.row + to.row) / 2 + (across > 1 && !down ? 0.95 : 0);
  return `M${from.column} ${from.row}Q${Math.min(x, 2.9)} ${y} ${to.column} ${to.row}`;
}

/**
 * @param {Place[]} places
 * @param {((way: string) => unknown) | false} take
 */
export function map(places, take) {
  const spots = layOut(places);
  const rows = Math.max(...spots.map((spot) => spot.row)) + 1;
  const ways = places.flatMap((place, from) =>
    place.ways
      .filter((to) => place.here || !places[to].ways.includes(from) || to > from)
      .map((to) => {
        const style = `${place.here ? "open" : ""} ${places[to].visited ? "" : "untrodden"}`;
        return svg("path", { d: line(spots[from], spots[to]), class: style });
      }),
  );
  const marks = places.map(({ title, here, visited, way_here: way }, number) => {
    const mark = way && take ? button(title, () => take(way)) : h("span", {}, title);
    mark.className = `place ${visited ? "" : "untrodden"}`;
    if (way && take) mark.ariaLabel = `Go to ${title}`;
    if (here) mark.ariaCurrent = "location";
    mark.style.gridArea = `${spots[number].row + 1} / ${spots[number].column + 1}`;
    return mark;
  });
  const box = { viewBox: `-0.5 -0.5 3 ${rows}`, preserveAspectRatio: "none" };
  const lines = svg("svg", { ...box, "aria-hidden": "true" }, ...ways);
  const frame = { class: "map", tabindex: 0, role: "group", "aria-label": "Map" };
  return h("div", frame, h("div", {}, lines, ...marks));
}
