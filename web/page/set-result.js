// The result of a set, with the pupil's name, to copy or to print.
import { copyField, field, part, setText } from "./dom.js";
import { ask, latest } from "./engine.js";
import { closePanel, fillers, handle } from "./panel.js";

function drawSetResult() {
  const panel = latest.scene?.panel;
  if (!panel || !("result" in panel)) return closePanel();
  const { name, text } = panel.result;
  if (document.activeElement !== part("result-name")) field("result-name").value = name;
  field("result-text").value = text;
  part("result-text").style.height = "0";
  part("result-text").style.height = `${part("result-text").scrollHeight + 2}px`;
}

async function fillSetResult() {
  // After a reload, the button is pressed again.
  if (!latest.scene?.panel) await ask("act", { press: "result" });
  drawSetResult();
}

async function signResult() {
  await ask("act", { sign: field("result-name").value });
  drawSetResult();
}

/** The styles then print that one element, and nothing else. */
async function printResult() {
  setText("printed", field("result-text").value);
  document.body.classList.add("printing");
  print();
}

export function setUpSetResult() {
  fillers.result = fillSetResult;
  handle("result-name", "input", signResult);
  handle("result-copy", "click", () => copyField("result-text"));
  handle("result-print", "click", printResult);
  part("result").addEventListener("close", () => document.body.classList.remove("printing"));
}
