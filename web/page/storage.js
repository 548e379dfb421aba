// The browser's storage. The engine decides what is in it.
import { notify } from "./dom.js";

const PREFIX = "codecrack/";

/** The keys to read before the next request, or null for all. @type {Set<string> | null} */
let stale = null;

/** Keys that could not be written. The engine's own copy of them stands. @type {Set<string>} */
const unwritten = new Set();

let hasFailed = false;

function storageFailed() {
  if (!hasFailed) notify("This browser's storage is blocked or full, so games are not being kept. You can play on.");
  hasFailed = true;
}

/** The values that may have changed, and those of `watched`. @param {string[]} watched */
export function readStored(watched) {
  try {
    const all = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    const keys = (stale ? [...stale, ...watched] : all()).filter((key) => !unwritten.has(key));
    stale = new Set();
    return Object.fromEntries(keys.map((key) => [key, localStorage.getItem(PREFIX + key)]));
  } catch {
    storageFailed();
    return {};
  }
}

/**
 * Nothing is removed after a write has failed, so a saved game outlives a record that did not fit.
 * @param {Reply["writes"]} writes
 */
export function writeStored(writes) {
  let isWhole = true;
  for (const [key, value] of writes) {
    unwritten.add(key);
    try {
      if (value !== null) localStorage.setItem(PREFIX + key, value);
      else if (isWhole) localStorage.removeItem(PREFIX + key);
      else continue;
      unwritten.delete(key);
    } catch {
      isWhole = false;
      storageFailed();
    }
  }
}

/** Calls `changed` when another tab has stored something. @param {() => void} changed */
export function watchStorage(changed) {
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(PREFIX)) return;
    stale?.add(key.slice(PREFIX.length));
    changed();
  });
}
