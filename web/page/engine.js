// Asking the engine, which runs on a thread of its own so that the page never freezes.
import { notify } from "./dom.js";
import { readStored, writeStored } from "./storage.js";

const worker = self.engineThread;

/** The game as the latest reply gave it, and who is told of each reply. */
export const latest = {
  /** @type {Table | undefined} */
  table: undefined,
  /** @type {(table: Table) => void} */
  listener: () => {},
};

/** Requests go one at a time, in order. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** A number that rises with time, as text. */
export const uniqueNumber = () => String((BigInt(Date.now()) << 20n) | BigInt(Math.floor(Math.random() * 2 ** 20)));

function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {object} request
 * @param {Uint8Array} file
 */
async function exchange(request, file) {
  const envelope = JSON.stringify({ today: localDate(), unique: uniqueNumber(), stored: readStored(latest.table?.keys ?? []), request });
  /** @type {Reply} */
  const reply = await new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new Error("codecrack cannot run in this browser. Try a newer one."));
    worker.postMessage({ envelope, file });
  });
  writeStored(reply.writes);
  reply.notices.forEach(notify);
  if (reply.table) latest.listener((latest.table = reply.table));
  if (reply.error !== undefined) throw new Error(reply.error);
  return reply.result;
}

/**
 * Gives the engine's answer, or fails with its sentence on why there is none.
 * @template {keyof Results} Name
 * @param {Name} name
 * @param {object | null} fields
 * @param {Uint8Array} file
 */
export function ask(name, fields = null, file = new Uint8Array()) {
  const answer = queue.then(() => exchange({ [name]: fields }, file));
  queue = answer.catch(() => {});
  return /** @type {Promise<Results[Name]>} */ (answer);
}
