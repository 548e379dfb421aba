// Turning keys and taps into actions. The session decides what each one does.
import { focusGame } from "./board.js";
import { actionAt, keypad, useGuess } from "./controls.js";
import { putNotebookAway } from "./desk.js";
import { complain, field, part } from "./dom.js";
import { ask, latest } from "./engine.js";
import { panels, showPanel } from "./panel.js";
import { showRows } from "./scrolling.js";

/** @type {Record<string, Engine.Action>} */
const NAMED_KEYS = { Enter: "enter", Backspace: "erase", Escape: "escape" };

/**
 * The keys that count only in the notebook. The engine has the symbols one under another, and the
 * page has them side by side, so each arrow is turned.
 * @type {Record<string, Engine.Action>}
 */
const NOTEBOOK_KEYS = {
  ArrowLeft: { move: "up" },
  ArrowRight: { move: "down" },
  ArrowUp: { move: "left" },
  ArrowDown: { move: "right" },
  " ": { key: " " },
};

/** No row is longer than this. */
const MAX_PASTE = 4096;

/** @param {Engine.Action} action */
async function act(action) {
  await ask("act", action).catch(complain);
  const panel = latest.scene?.panel;
  if (!panel) return;
  if ("review" in panel) showPanel("review");
  else if ("result" in panel) showPanel("result");
  else showPanel("hints" in panel ? "earlier" : "share");
}

/** Leaves the notebook, whether the player or a hint has opened it. */
function backToRow() {
  if (latest.scene) putNotebookAway(latest.scene);
  act("escape");
}

function typeHintedGuess() {
  const guess = latest.scene?.hint?.guess;
  if (!guess) return;
  backToRow();
  act("clear");
  act({ type: guess });
  focusGame();
}

/** @param {string} text */
const isOneCharacter = (text) => /^\S$/u.test(text);

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (event.isComposing || panels.open) return;
  const isModified = event.ctrlKey || event.metaKey || event.altKey;
  if (isModified && !event.getModifierState("AltGraph")) {
    // Some systems type a letter for Alt and a key. The browser's own shortcuts must still work.
    field("entry").readOnly = event.altKey && !event.ctrlKey;
    setTimeout(() => (field("entry").readOnly = false));
    return;
  }
  const isOnCell = part("notebook").contains(document.activeElement);
  // A screen reader can put the focus on a cell from outside. Then it is a button like any other.
  const isNoting = isOnCell && Boolean(latest.scene?.notebook?.cursor);
  const isOnButton = event.target instanceof HTMLButtonElement && !isNoting;
  if (isOnButton && (event.key === "Enter" || event.key === " ")) return;
  if (event.key === "Escape" && latest.scene) putNotebookAway(latest.scene);
  if (event.key === "Dead" || event.key === "Process") focusGame();
  // The focus is still on the row while the engine answers the key that enters the notebook.
  const isPlaying = isNoting || event.target === part("entry");
  const named = NAMED_KEYS[event.key] ?? (isPlaying ? NOTEBOOK_KEYS[event.key] : undefined);
  const action = isOneCharacter(event.key) ? { key: event.key } : named;
  if (!action) return;
  event.preventDefault();
  focusGame();
  act(action);
}

/** @param {ClipboardEvent} event */
function paste(event) {
  if (panels.open) return;
  event.preventDefault();
  act({ type: event.clipboardData?.getData("text").slice(0, MAX_PASTE) ?? "" });
}

/** A phone's own keyboard and an input method send text, and no keys. */
function listenToText() {
  const entry = part("entry");
  const type = (/** @type {string} */ text) =>
    act(isOneCharacter(text) ? { key: text } : { type: text });
  entry.addEventListener("beforeinput", (event) => {
    if (event.isComposing) return;
    event.preventDefault();
    if (event.inputType.startsWith("delete")) act("erase");
    else if (event.data) type(event.data);
  });
  // While a letter is being put together, the field must be left alone.
  entry.addEventListener("compositionstart", () => (entry.dataset.composing = "yes"));
  entry.addEventListener("compositionend", ({ data }) => {
    delete entry.dataset.composing;
    type(data);
  });
}

/** @param {MouseEvent} event */
function pressControl({ target }) {
  const action = actionAt(/** @type {Element} */ (target));
  // Some browsers open the clipboard only during a click, so Share cannot wait for the engine.
  if (target === part("ask-share")) showPanel("share");
  else if (target === useGuess) typeHintedGuess();
  else if (target === keypad) backToRow();
  else if (action) act(action);
}

export function setUpInput() {
  addEventListener("keydown", pressKey);
  addEventListener("paste", paste);
  listenToText();
  for (const id of ["keys", "choices", "commands", "hint-buttons", "notebook"]) {
    // A click leaves the focus on the row, so that Enter still plays it.
    part(id).addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (document.activeElement instanceof HTMLButtonElement) focusGame();
    });
    part(id).addEventListener("click", pressControl);
  }
  part("hint").addEventListener("click", pressControl);
  part("notebook").addEventListener("keyup", ({ key }) => {
    if (key === "Tab" && !latest.scene?.notebook?.cursor) act({ press: "notes" });
  });
  part("entry").addEventListener("click", backToRow);
  new ResizeObserver(showRows).observe(part("rows"));
}
