// A teacher's own word list, a copy of the page that has it, and a link for a class.
import {
  chosenFile,
  copyField,
  download,
  field,
  make,
  part,
  pristine,
  reveal,
  setText,
} from "./dom.js";
import { ask } from "./engine.js";
import { closePanel, fillers, handle } from "./panel.js";

/** A box of text that a keyboard can scroll. @param {string} text */
const scrolling = (text) => Object.assign(make("p", "scroll", text), { tabIndex: 0 });

/** The file that was read last. @type {{name: string, bytes: Uint8Array}} */
let listFile;

/** The engine reads Unicode. A file in an older encoding is decoded here first. */
async function readList() {
  const { name, bytes } = listFile;
  let isLegacy = false;
  try {
    const account = await ask("read-list", { name, encoding: null }, bytes);
    if (account) return account;
    isLegacy = true;
  } finally {
    part("list-legacy").hidden = !isLegacy;
  }
  const encoding = field("list-encoding").value;
  const text = new TextDecoder(encoding).decode(bytes);
  return ask("read-list", { name, encoding }, new TextEncoder().encode(text));
}

/** @param {typeof listFile} file */
async function useList(file) {
  listFile = file;
  part("list-account").replaceChildren();
  const account = await readList();
  if (!account) return;
  part("list-account").append(make("p", "", account.summary), scrolling(account.words));
  if (account.skips.length > 0) {
    part("list-account").append(make("h3", "", "Skipped"), scrolling(account.skips.join("\n")));
  }
  part("list-ready").hidden = false;
  reveal(part("list-account"));
  return "Your list is now in play.";
}

async function playList() {
  await ask("play-list");
  closePanel();
}

async function saveCopy() {
  const copy = /** @type {HTMLElement} */ (pristine.cloneNode(true));
  const holder = /** @type {Element} */ (copy.querySelector("#built-in"));
  // With its one dangerous character escaped, no word or name can end the element that holds it.
  holder.textContent = JSON.stringify(await ask("own-list")).replaceAll("<", "\\u003c");
  download("codecrack-class.html", "text/html", `<!doctype html>\n${copy.outerHTML}`);
}

async function makeLink() {
  part("link-made").hidden = true;
  const id = await ask("make-id", {
    game: /** @type {Engine.Kind} */ (field("link-game").value),
    code: field("link-code").value,
  });
  field("link-text").value = `${location.href.split("#")[0]}#id=${id}`;
  setText("link-id", id);
  part("link-disk").hidden = location.protocol !== "file:";
  part("link-made").hidden = false;
  reveal(part("link-made"));
  return copyField("link-text");
}

export function setUpTeacher() {
  fillers.list = async () => {
    const list = (await ask("options")).find(({ setting }) => setting === "list");
    part("list-ready").hidden = list?.value !== "own";
  };
  handle("list-use", "click", () =>
    useList({ name: "your list", bytes: new TextEncoder().encode(field("list-text").value) }),
  );
  handle("list-file", "change", async () => useList(await chosenFile("list-file")));
  handle("list-encoding", "change", () => useList(listFile));
  for (const choice of part("list-encoding").querySelectorAll("option")) {
    choice.selected ||= (choice.dataset.for ?? "")
      .split(" ")
      .some((start) => `${navigator.language}-`.startsWith(`${start}-`));
  }
  handle("list-play", "click", playList);
  handle("list-save", "click", saveCopy);
  handle("link-form", "submit", makeLink);
}
