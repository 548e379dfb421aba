// The panels that open over a game.
import { make, part, reason } from "./dom.js";

/** What fills each panel as it opens. It may answer with a sentence. @type {Record<string, () => Promise<string | void>>} */
export const fillers = {};

export function closePanels() {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
}

/**
 * Does some work, and shows its sentence or its failure as the outcome in a panel or a section.
 * @param {string} id
 * @param {() => Promise<string | void>} work
 */
export async function attempt(id, work) {
  const outcome = /** @type {HTMLElement} */ (part(id).querySelector(".outcome"));
  outcome.textContent = "";
  outcome.classList.remove("error");
  try {
    outcome.textContent = (await work()) ?? "";
  } catch (error) {
    outcome.classList.add("error");
    outcome.textContent = reason(error);
  }
}

/**
 * Has a button, a form or a field do some work in the panel or the section that it is in.
 * @param {string} id
 * @param {"click" | "submit" | "change"} type
 * @param {() => Promise<string | void>} work
 */
export function handle(id, type, work) {
  part(id).addEventListener(type, (event) => {
    event.preventDefault();
    attempt(part(id).closest("dialog, section")?.id ?? "", work);
  });
}

/** @param {string} id */
export async function openPanel(id) {
  closePanels();
  /** @type {HTMLDialogElement} */ (part(id)).showModal();
  await attempt(id, fillers[id] ?? (async () => {}));
}

/** Gives each panel its heading, its way out and a line for outcomes. */
export function setUpPanels() {
  for (const dialog of document.querySelectorAll("dialog")) {
    const [close, body, outcome] = [make("button", "icon", "×"), make("div", "body", ...dialog.childNodes), make("p", "outcome")];
    close.setAttribute("aria-label", "Close");
    close.onclick = closePanels;
    body.tabIndex = 0;
    outcome.setAttribute("role", "status");
    dialog.setAttribute("aria-label", dialog.dataset.title ?? "");
    dialog.append(make("div", "bar", make("h2", "", dialog.dataset.title ?? ""), close), body, outcome);
    dialog.onmousedown = ({ target }) => void (target === dialog && closePanels());
  }
}
