// How to play.
import { make, part } from "./dom.js";
import { ask } from "./engine.js";

/** The buttons that the page names in its own way. @type {Partial<Record<Engine.Command, string>>} */
const PAGE_LABELS = { take: "Take these marks", learn: "A hint's title" };

/** @param {Engine.ButtonHelp} button */
function explanationOf({ command, label, key, meaning }) {
  const name = make("dt", "", PAGE_LABELS[command] ?? label);
  // In a browser, Tab moves the focus.
  if (key !== "\t") name.append(" ", make("kbd", "", key ?? "Enter"));
  return make("div", "", name, " ", make("dd", "", meaning));
}

export async function fillHelp() {
  const { help, notices } = await ask("about");
  const sections = help.sections.flatMap(([title, text]) => [
    make("h3", "", title),
    make("p", "", text),
  ]);
  part("help-rules").replaceChildren(...sections);
  part("help-buttons").replaceChildren(...help.buttons.map(explanationOf));
  // A long address may break after a slash, so that it need not break in a word.
  const pieces = notices.split(/(?<=\/)/).flatMap((piece) => [piece, make("wbr", "")]);
  part("help-notices").replaceChildren(...pieces);
}
