// Drawing a hint, wherever one is shown: in a game, among the earlier hints, or as a step in Solve.
import { make } from "./dom.js";

/**
 * As much of a hint as is drawn.
 * @typedef {{name: string, why: string, breaks: unknown}} DrawnCase
 * @typedef {{lead: string, cases: DrawnCase[], conclusion: string}} DrawnTable
 * @typedef {{title?: string, text: string, table?: DrawnTable | null}} DrawnHint
 */

/** @param {DrawnCase} one */
function caseOf({ name, why, breaks }) {
  const item = make("li", breaks ? "struck" : "standing", make(breaks ? "s" : "b", "", name));
  // A screen reader does not say that a text is struck through.
  item.append(make("span", "unseen", breaks ? " is ruled out: " : " "), make("span", "why", why));
  return item;
}

/** A hint's title, and under it its text or its cases. @param {DrawnHint} hint */
export function drawHint({ title, text, table }) {
  const hint = make("div", "hint");
  if (title) hint.append(make("p", "hint-title", title));
  hint.append(make("p", "hint-text", table ? table.lead : text));
  if (table) hint.append(make("ol", "cases", ...table.cases.map(caseOf)));
  if (table?.conclusion) hint.append(make("p", "conclusion", table.conclusion));
  return hint;
}
