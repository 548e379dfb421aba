// Keeping in view the rows that matter: the one that is being typed, and those that a hint cites.
import { part } from "./dom.js";

/** A small screen makes room for this many cited rows at most. The hint needs the rest. */
const MOST_ROWS = 4;

/** Something has been typed since the hint came. */
let isTyping = false;

/** @param {HTMLElement[]} rows */
const heightOf = (rows) => rows.reduce((height, row) => height + row.offsetHeight, 0);

/** Scrolls until a row is the last in view. @param {HTMLElement} row */
function scrollDownTo(row) {
  part("rows").scrollTop = row.offsetTop + row.offsetHeight + 2 - part("rows").clientHeight;
}

/** Makes rows stop at the top of the board, while the others scroll under them. @param {HTMLElement[]} rows */
function pin(rows) {
  for (const [index, row] of rows.entries()) {
    row.style.top = `${heightOf(rows.slice(0, index))}px`;
    row.classList.add("pinned");
  }
}

/** Shows the current row and the cited ones, or else those that are wanted more. */
export function showRows() {
  const rows = part("rows");
  const current = part(part("current").hidden ? "played" : "current");
  const cited = [...part("played").querySelectorAll("li")].filter((row) => row.matches(".cited"));
  for (const row of cited) {
    row.classList.remove("pinned");
    row.style.top = "";
  }
  rows.style.setProperty("--cited", `${heightOf(cited.slice(0, MOST_ROWS)) + 2}px`);
  const fits = (/** @type {HTMLElement[]} */ wanted) => heightOf(wanted) <= rows.clientHeight;
  if (fits([...cited, current])) {
    scrollDownTo(current);
    pin(cited);
  } else if (isTyping || cited.length === 0) {
    scrollDownTo(current);
  } else if (fits(cited)) {
    scrollDownTo(cited[cited.length - 1]);
    pin(cited);
  } else {
    rows.scrollTop = cited[0].offsetTop;
  }
}

/** @param {{hint: boolean, row: boolean}} changed */
export function followChange(changed) {
  if (changed.row) isTyping = true;
  if (changed.hint) isTyping = false;
  const scrolled = part("rows").scrollTop;
  showRows();
  // A player who has scrolled to a row, and makes a mark, is still reading that row.
  if (!changed.row && !changed.hint) part("rows").scrollTop = scrolled;
}
