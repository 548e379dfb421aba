// Turning keys and taps into actions. The session decides what each one does.
import { focusGame } from "./board.js";
import { actionAt } from "./controls.js";
import { complain, field, part } from "./dom.js";
import { ask, latest } from "./engine.js";
import { panels, showPanel } from "./panel.js";
import { showCurrentRow } from "./rows.js";

/** @type {Record<string, Engine.Action>} */
const NAMED_KEYS = { Enter: "enter", Backspace: "erase", Escape: "escape" };

/** No row is longer than this. */
const MAX_PASTE = 4096;

/** @param {Engine.Action} action */
async function act(action) {
  await ask("act", action).catch(complain);
  const panel = latest.scene?.panel;
  if (panel) showPanel("review" in panel ? "review" : "share");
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
  if (event.key === "Enter" && event.target instanceof HTMLButtonElement) return;
  if (event.key === "Dead" || event.key === "Process") focusGame();
  const action = isOneCharacter(event.key) ? { key: event.key } : NAMED_KEYS[event.key];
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
  else if (action) act(action);
}

export function setUpInput() {
  addEventListener("keydown", pressKey);
  addEventListener("paste", paste);
  listenToText();
  for (const id of ["keys", "commands"]) {
    // A click leaves the focus on the row, so that Enter still plays it.
    part(id).addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (document.activeElement instanceof HTMLButtonElement) focusGame();
    });
    part(id).addEventListener("click", pressControl);
  }
  new ResizeObserver(showCurrentRow).observe(part("rows"));
}
