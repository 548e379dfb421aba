// The panel of earlier hints.
import { make, part } from "./dom.js";
import { ask, latest } from "./engine.js";
import { drawHint } from "./hint.js";
import { closePanel } from "./panel.js";

export async function fillEarlierHints() {
  // After a reload, the button is pressed again.
  if (!latest.scene?.panel) await ask("act", { press: "hints" });
  const panel = latest.scene?.panel;
  if (!panel || !("hints" in panel)) return closePanel();
  part("hints-list").replaceChildren(...panel.hints.map((hint) => make("li", "", drawHint(hint))));
  part("hints-list").lastElementChild?.scrollIntoView({ block: "nearest" });
}
