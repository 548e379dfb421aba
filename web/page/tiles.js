// Rows of tiles, for games and riddles alike.
import { make } from "./dom.js";

export const MARK_CLASSES = { x: "exact", o: "misplaced", _: "absent" };

/** A symbol in capitals, unless that would make two of it. @param {string} symbol */
export const shown = (symbol) => (symbol.toUpperCase().length === symbol.length ? symbol.toUpperCase() : symbol);

/**
 * @param {number} length
 * @param {string[]} symbols
 * @param {Mark[]} marks
 * @param {(place: number) => string} classOf
 */
export function tiles(length, symbols, marks = [], classOf = () => "") {
  const tile = (/** @type {unknown} */ _, /** @type {number} */ place) => {
    const mark = marks[place];
    const made = make("span", `tile ${mark ? MARK_CLASSES[mark] : classOf(place)}`, shown(symbols[place] ?? ""), mark ? make("i", "", mark) : "");
    made.style.setProperty("--place", String(place));
    return made;
  };
  return Object.assign(make("span", "tiles", ...Array.from({ length }, tile)), { dir: "auto" });
}
