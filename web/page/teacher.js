// A teacher's own word list, a copy of the page that has it, and a link for a class.
import { chosenFile, copyField, download, field, make, part, pristine, setText } from "./dom.js";
import { ask } from "./engine.js";
import { fillers, handle } from "./panel.js";

/** A box of text that a keyboard can scroll. @param {string} text */
const scrolling = (text) => Object.assign(make("p", "scroll", text), { tabIndex: 0 });

/** The file that was read last. @type {{name: string, bytes: Uint8Array}} */
let listFile;

async function readList() {
  const { name, bytes } = listFile;
  const isLegacy = (/** @type {boolean} */ legacy) => (part("list-legacy").hidden = !legacy);
  const account = await ask("read-list", { name }, bytes).catch((error) => {
    isLegacy(false);
    throw error;
  });
  isLegacy(account === null);
  if (account) return account;
  const text = new TextDecoder(field("list-encoding").value).decode(bytes);
  const decoded = await ask("read-list", { name }, new TextEncoder().encode(text));
  return { words: "", skips: [], ...decoded, summary: decoded?.summary.replace("UTF-8", field("list-encoding").value) ?? "" };
}

/** @param {typeof listFile} file */
async function useList(file) {
  listFile = file;
  part("list-account").replaceChildren();
  const { summary, words, skips } = await readList();
  const skipped = skips.length ? [make("h3", "", "Skipped"), scrolling(skips.join("\n"))] : [];
  part("list-account").replaceChildren(make("p", "", summary), scrolling(words), ...skipped);
  part("list-ready").hidden = false;
  return "Your list is now in play.";
}

async function saveCopy() {
  const copy = /** @type {HTMLElement} */ (pristine.cloneNode(true));
  // With its one dangerous character escaped, no word or name can end the element that holds it.
  /** @type {Element} */ (copy.querySelector("#built-in")).textContent = JSON.stringify(await ask("own-list")).replaceAll("<", "\\u003c");
  download("codecrack-class.html", "text/html", `<!doctype html>\n${copy.outerHTML}`);
}

async function makeLink() {
  part("link-made").hidden = true;
  const id = await ask("make-id", { game: field("link-game").value, code: field("link-code").value });
  field("link-text").value = `${location.href.split("#")[0]}#id=${id}`;
  setText("link-id", id);
  part("link-disk").hidden = location.protocol !== "file:";
  part("link-made").hidden = false;
  return copyField("link-text");
}

export function setUpTeacher() {
  fillers.list = async () => {
    part("list-ready").hidden = (await ask("settings", {})).list !== "own";
  };
  handle("list-use", "click", () => useList({ name: "your list", bytes: new TextEncoder().encode(field("list-text").value) }));
  handle("list-file", "change", async () => useList(await chosenFile("list-file")));
  handle("list-encoding", "change", () => useList(listFile));
  for (const choice of part("list-encoding").querySelectorAll("option")) {
    choice.selected ||= (choice.dataset.for ?? "").split(" ").some((start) => `${navigator.language}-`.startsWith(`${start}-`));
  }
  handle("list-save", "click", saveCopy);
  handle("link-form", "submit", makeLink);
}
