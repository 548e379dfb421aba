// What keys and buttons do in a game.
import { drawTable, showCurrentRow } from "./board.js";
import { field, part, reason, setText } from "./dom.js";
import { ask, latest } from "./engine.js";

const NOTES_HELP = "Choose a symbol to cross it out, or to bring it back.";

const isNoting = () => part("notes").getAttribute("aria-pressed") === "true";

/** An input method is putting a letter together, and must be left alone. */
let isComposing = false;

/** @param {boolean} noting */
function setNoting(noting) {
  part("notes").setAttribute("aria-pressed", String(noting));
  showAlert("");
}

/** @param {string} refusal */
function showAlert(refusal) {
  setText("alert", refusal || (isNoting() ? NOTES_HELP : ""));
  part("alert").classList.toggle("calm", !refusal);
}

/** @param {Promise<unknown>} done */
const report = (done) => done.then(() => showAlert(""), (error) => showAlert(reason(error)));

/**
 * @param {string} action
 * @param {string} [text]
 */
const act = (action, text) => report(ask("play", { [action]: text ?? null }));

/** A key by its name, or the text that was typed or pasted. @param {string} key */
function press(key) {
  if (key === "Enter" && isNoting()) setNoting(false);
  else if (key === "Enter") act("submit");
  else if (key === "Backspace") act("erase");
  else if (key === "?") act("hint");
  else if (key === "#") act("stop");
  else if (key === "/" && !part("notes").hidden) setNoting(!isNoting());
  else act(isNoting() ? "cross-out" : "type", key);
}

/** Shows the latest state of the game. @param {Table} table */
export function showTable(table) {
  drawTable(table);
  if (!isComposing) field("entry").value = table.view.draft.join("");
  if (isNoting() && (table.view.game !== "safe" || table.view.phase === "over")) setNoting(false);
}

/** Readies the game that has just been opened for its next guess. */
export function takeTable() {
  setNoting(false);
  showCurrentRow();
  part(latest.table?.view.phase === "over" ? "said" : "entry").focus({ preventScroll: true });
}

function listenToKeys() {
  const entry = field("entry");
  addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const isElsewhere = part("game").hidden || part("current").hidden || document.querySelector("dialog[open]");
    if (event.isComposing || isElsewhere) return;
    const isButton = event.target instanceof HTMLButtonElement;
    if (isShortcut) {
      // Some systems type a letter for Alt and a key. The browser's own shortcuts must still work.
      entry.readOnly = event.altKey && !event.ctrlKey;
      setTimeout(() => (entry.readOnly = false));
    } else if (event.key === "Backspace" || (event.key === "Enter" && !isButton) || /^\S$/u.test(event.key)) {
      event.preventDefault();
      entry.focus({ preventScroll: true });
      if (event.key !== "Enter" || !event.repeat) press(event.key);
    } else if (event.key === "Dead" || event.key === "Process") {
      entry.focus({ preventScroll: true });
    }
  });
  addEventListener("paste", (event) => {
    if (part("game").hidden || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    act("type", event.clipboardData?.getData("text").slice(0, 4096) ?? "");
  });
  // A phone's own keyboard and an input method send text, and no keys.
  entry.addEventListener("beforeinput", (event) => {
    if (event.isComposing) return;
    event.preventDefault();
    if (event.inputType.startsWith("delete")) press("Backspace");
    else if (event.data) press(event.data);
  });
  entry.addEventListener("compositionstart", () => (isComposing = true));
  entry.addEventListener("compositionend", ({ data }) => {
    isComposing = false;
    press(data);
  });
}

function listenToButtons() {
  // A click leaves the focus where it is, so that Enter still plays the row.
  for (const id of ["keys", "tools"]) part(id).addEventListener("mousedown", (event) => event.preventDefault());
  part("keys").addEventListener("click", ({ target }) => {
    const key = /** @type {Element} */ (target).closest("button");
    if (key) press(key.value);
  });
  part("ask-hint").onclick = () => press("?");
  part("notes").onclick = () => press("/");
  part("coach").onclick = () => report(ask("settings", {}).then(({ settings }) => ask("settings", { change: { ...settings, coach: !settings.coach } })));
  // A slip of the thumb must not cost a game.
  part("stop").onclick = () => (part("stop").textContent === "Give up" ? setText("stop", "Really?") : act("stop"));
  part("next").onclick = () => report(ask("next").then(takeTable));
  new ResizeObserver(showCurrentRow).observe(part("rows"));
}

export function setUpPlay() {
  listenToKeys();
  listenToButtons();
}
