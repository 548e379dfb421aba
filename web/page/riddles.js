// Riddles to solve, and worksheets to print.
import { download, field, make, part, setText } from "./dom.js";
import { ask } from "./engine.js";
import { attempt, fillers, handle } from "./panel.js";
import { tiles } from "./tiles.js";

/** The riddle that is up, and the order that makes it. @type {{riddle: Riddle, order: Order} | undefined} */
let posed;

/**
 * An order with a new seed, which is short enough to copy from a sheet.
 * @param {"riddle" | "sheet"} form
 * @returns {Order}
 */
function newOrder(form) {
  const [length, sum] = field(`${form}-kind`).value.split(" ");
  const rules = length === "words" ? null : { length: Number(length), no_sum: !sum };
  return { rules, level: field(`${form}-level`).value, seed: String(Math.floor(Math.random() * 1e6)) };
}

/** @param {number} count */
function showSteps(count) {
  const [list, steps] = [part("riddle-steps"), posed?.riddle.steps ?? []];
  if (!count) list.replaceChildren();
  list.append(...steps.slice(list.children.length, count).map((step) => make("li", "", step)));
  if (count >= steps.length && document.activeElement === part("riddle-step")) part("riddle-next").focus();
  part("riddle-step").hidden = count >= steps.length;
  if (count) part("riddle-next").scrollIntoView({ block: "nearest" });
}

async function pose() {
  const order = newOrder("riddle");
  const riddle = await ask("riddle", { order });
  posed = { riddle, order };
  setText("riddle-title", `${riddle.level === "easy" ? "An" : "A"} ${riddle.level} riddle`);
  setText("riddle-question", riddle.question);
  part("riddle-clues").className = riddle.clues[0].symbols.length > 9 ? "long" : "";
  part("riddle-clues").replaceChildren(...riddle.clues.map(({ symbols, marks, text }, index) =>
    make("li", "row", make("span", "number", String(index + 1)), tiles(symbols.length, symbols, marks), make("p", "", text))));
  Object.assign(field("riddle-answer"), { value: "", inputMode: order.rules ? "numeric" : "text" });
  showSteps(0);
}

/** Poses a riddle, unless one is waiting. */
export const showRiddle = () => posed ?? attempt("riddles", pose);

async function makeSheet() {
  if (!field("sheet-count").checkValidity()) throw new Error("Choose 1 to 120 riddles.");
  return ask("sheet", { order: newOrder("sheet"), count: Number(field("sheet-count").value) });
}

async function printSheet() {
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: await makeSheet(), title: "Worksheet", className: "unseen", inert: true });
  frame.onload = () => frame.contentWindow?.print();
  document.querySelector("iframe")?.remove();
  part("sheet").append(frame);
}

export function setUpRiddles() {
  for (const id of ["riddle-kind", "riddle-level"]) handle(id, "change", pose);
  handle("riddle-next", "click", pose);
  handle("riddle-step", "click", async () => showSteps(part("riddle-steps").children.length + 1));
  handle("riddle-form", "submit", async () => {
    await ask("riddle", { order: posed?.order, tried: field("riddle-answer").value });
    showSteps(Infinity);
    return "You cracked it! Here is one way there.";
  });
  fillers.sheet = async () => {
    for (const name of ["kind", "level"]) {
      part(`sheet-${name}`).replaceChildren(...part(`riddle-${name}`).cloneNode(true).childNodes);
      field(`sheet-${name}`).value = field(`riddle-${name}`).value;
    }
    if (part("riddles").hidden && (await ask("settings", {})).list === "own") field("sheet-kind").value = "words";
  };
  handle("sheet-print", "click", printSheet);
  handle("sheet-save", "click", async () => download("codecrack-worksheet.html", "text/html", await makeSheet()));
}
