// Worksheets of riddles, to print or to save.
import { download, field, make, part, setChoices } from "./dom.js";
import { ask, latest } from "./engine.js";
import { fillers, handle } from "./panel.js";

/** The fields start as the riddles' options, but a teacher with a list wants riddles from it. */
async function fillSheet() {
  const rows = await ask("options");
  for (const { setting, choices, value } of rows) {
    if (setting === "riddle-kind") setChoices("sheet-kind", choices, value);
    if (setting === "riddle-level") setChoices("sheet-level", choices, value);
  }
  const techniques = (await ask("course")).filter(({ is_technique }) => is_technique);
  const offered = techniques.map(({ name, title }) => ({ value: name, label: title }));
  setChoices(
    "sheet-technique",
    [{ value: "", label: "any" }, ...offered],
    field("sheet-technique").value,
  );
  const hasOwnList = rows.some(({ setting, value }) => setting === "list" && value === "own");
  if (hasOwnList && latest.scene?.view.game !== "riddle") field("sheet-kind").value = "codewords";
}

async function makeSheet() {
  if (!field("sheet-count").checkValidity()) throw new Error("Choose 1 to 120 riddles.");
  return ask("sheet", {
    kind: field("sheet-kind").value,
    technique: /** @type {Engine.Technique} */ (field("sheet-technique").value) || null,
    level: /** @type {Engine.Level} */ (field("sheet-level").value),
    count: Number(field("sheet-count").value),
  });
}

async function printSheet() {
  const frame = /** @type {HTMLIFrameElement} */ (make("iframe", "unseen"));
  frame.srcdoc = await makeSheet();
  frame.title = "Worksheet";
  frame.inert = true;
  frame.onload = () => frame.contentWindow?.print();
  document.querySelector("iframe")?.remove();
  part("sheet").append(frame);
}

async function saveSheet() {
  download("codecrack-worksheet.html", "text/html", await makeSheet());
}

export function setUpSheet() {
  fillers.sheet = fillSheet;
  // A technique brings its own kind of riddle.
  part("sheet-technique").onchange = () =>
    (field("sheet-kind").disabled = field("sheet-technique").value !== "");
  handle("sheet-print", "click", printSheet);
  handle("sheet-save", "click", saveSheet);
}
