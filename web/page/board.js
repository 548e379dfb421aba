// Drawing a game.
import { field, make, part, setText } from "./dom.js";
import { MARK_CLASSES, shown, tiles } from "./tiles.js";

/** What was drawn last. @type {Table | undefined} */
let drawn;

/**
 * @param {View} view
 * @param {string | number} label
 * @param {HTMLElement} content
 * @param {Row} [scored]
 */
function boardRow(view, label, content, scored) {
  const count = (/** @type {number} */ number, /** @type {Mark} */ mark) => make("span", `count ${number ? MARK_CLASSES[mark] : ""}`, String(number), make("i", "", mark));
  const counts = scored ? [count(scored.exact, "x"), count(scored.misplaced, "o")] : [make("span", "count"), make("span", "count")];
  const row = make("div", "row", make("span", "number", String(label)), content, view.game === "safe" ? make("span", "counts", ...counts) : "");
  row.setAttribute("aria-hidden", "true");
  return row;
}

/**
 * @param {Table} table
 * @param {boolean} hasGrown
 */
function drawRows({ view, hint }, hasGrown) {
  const crossed = view.keys.flat().filter((key) => key.crossed).map((key) => key.symbol);
  const guesses = view.rows.map((row, index) => {
    const classOf = (/** @type {number} */ place) => (row.exact === view.length ? "exact" : crossed.includes(row.symbols[place]) ? "crossed" : "");
    const drawing = boardRow(view, index + 1, tiles(view.length, row.symbols, row.marks, classOf), row);
    return make("li", hint?.clues.includes(index) ? "cited" : "", drawing, make("span", "unseen", view.spoken[index]));
  });
  const answers = view.answers.map((answer, index) => {
    const isRight = view.unscrambled && index + 1 === view.answers.length;
    const drawing = boardRow(view, isRight ? "yes" : "no", tiles(view.length, answer, [], () => (isRight ? "exact" : "")));
    return make("li", "", drawing, make("span", "unseen", `Bonus answer ${answer.join("")}: ${isRight ? "right" : "wrong"}.`));
  });
  part("played").replaceChildren(...guesses, ...answers);
  if (hasGrown) part("played").lastElementChild?.classList.add("fresh");

  const [number, at] = [view.rows.length + 1, Math.min(view.draft.length, view.length - 1)];
  part("draft").replaceChildren(boardRow(view, view.phase === "bonus" ? "→" : number, tiles(view.length, view.draft, [], (place) => (place === at ? "at" : ""))));
  const ahead = Array.from({ length: view.phase === "guessing" ? view.limit - number : 0 }, (_, index) => number + index + 1);
  part("ahead").replaceChildren(...ahead.map((label) => boardRow(view, label, tiles(view.length, []))));
}

/** @param {View} view */
function drawKeys(view) {
  const button = (/** @type {string} */ value, /** @type {string} */ classes, /** @type {(Node | string)[]} */ ...face) =>
    // A keyboard has these keys already, so Tab stops only at the rare letters.
    Object.assign(make("button", `key ${classes}`, ...face), { value, tabIndex: value < "~" ? -1 : 0 });
  const key = (/** @type {Key} */ { symbol, marks: [mark], crossed }) => {
    const state = crossed ? "crossed out" : view.legend.find(([sign]) => sign === mark)?.[1];
    const sign = mark ? Object.assign(make("i", "", mark), { ariaHidden: "true" }) : "";
    return button(symbol, crossed ? "crossed" : MARK_CLASSES[mark] ?? "", shown(symbol), sign, state ? make("span", "unseen", `, ${state}`) : "");
  };
const lines = view.keys.map((line) => line.map(key));
  const [erase, enter] = [button("Backspace", "wide", "Erase"), button("Enter", "wide primary", "Enter")];
  const last = lines[lines.length - 1];
  if (view.game === "safe" && lines.length === 2) lines[0].push(erase), last.push(enter);
  else if (last?.length <= 7) last.unshift(erase), last.push(enter);
  else lines.push([erase, enter]);
  const focused = part("keys").querySelector("button:focus")?.getAttribute("value");
  part("keys").replaceChildren(...lines.map((line) => make("div", "keys", ...line)));
  lines.flat().find((made) => made.value === focused)?.focus();
}

/** @param {Table} table */
function drawMessages({ view, hint, known, warning }) {
  setText("spoken", view.spoken.at(-1));
  setText("hint", hint?.text);
  setText("warning", warning);
  setText("status", hint || known ? "" : view.status);
  setText("left", known?.left);
  part("places").replaceChildren(...(known?.places ?? []).map((symbols) => make("li", "", symbols)));
}

/** @param {Table} table */
export function drawTable(table) {
  const [{ view }, before] = [table, drawn?.view];
  if (JSON.stringify(table) === JSON.stringify(drawn)) return;
  drawn = table;
  const size = (/** @type {View} */ some) => some.rows.length + some.answers.length;
  const isOver = view.phase === "over";
  const hadFocus = part("game").contains(document.activeElement);
  part("game").className = `${view.game} ${view.outcome ? "settled" : ""} ${view.length > (view.game === "safe" ? 6 : 9) ? "long" : ""}`;
  part("game").style.setProperty("--length", String(view.length));
  setText("title", view.title);
  setText("progress", [view.progress, view.daily].filter(Boolean).join(" · "));
  setText("sum", view.sum === null ? "" : `Sum ${view.sum}`);
  setText("stop", view.phase === "bonus" ? "Skip" : "Give up");
  part("dial").style.rotate = `${(size(view) * view.length + view.draft.length) * 45}deg`;
  part("daily").setAttribute("aria-pressed", String(view.daily !== null));
  part("coach").setAttribute("aria-pressed", String(table.coach));
  part("legend").replaceChildren(...view.legend.map(([mark, meaning]) => make("span", "", make("b", MARK_CLASSES[mark], mark), ` ${meaning}`)));
  for (const id of ["current", "tools", "keys"]) part(id).hidden = isOver;
  for (const id of ["ask-hint", "coach"]) part(id).hidden = view.phase !== "guessing";
  part("notes").hidden = view.game !== "safe";
  part("after").hidden = !isOver;
  field("entry").inputMode = view.needs_keyboard ? "text" : "none";
  drawRows(table, before?.id === view.id && size(view) > size(before));
  if (JSON.stringify([view.keys, view.legend]) !== JSON.stringify([before?.keys, before?.legend])) drawKeys(view);
  drawMessages(table);
  if (hadFocus && view.phase !== before?.phase) part(isOver ? "said" : "entry").focus({ preventScroll: true });
  showCurrentRow();
}

/** Scrolls the board no further than it must. */
export function showCurrentRow() {
  const [rows, current] = [part("rows"), part(part("current").hidden ? "played" : "current")];
  rows.scrollTop = current.offsetTop + current.offsetHeight + 2 - rows.clientHeight;
}
