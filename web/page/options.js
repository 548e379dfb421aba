// The options.
import { field, part, setChoices } from "./dom.js";
import { ask } from "./engine.js";
import { attempt, fillers } from "./panel.js";

/** @param {Options} options */
function showOptions({ settings, named, lists, list }) {
  const { safe } = settings;
  setChoices("option-list", lists, list);
  const values = { level: settings.level, clues: settings.clues, rules: named ?? "", length: safe.length, symbols: safe.symbols };
  for (const [name, value] of Object.entries(values)) field(`option-${name}`).value = String(value);
  const ticks = { bonus: settings.bonus, sum: !safe.no_sum, repeats: !safe.distinct };
  for (const [name, value] of Object.entries(ticks)) field(`option-${name}`).checked = value;
}

/** @param {EventTarget | null} changed */
async function changeOptions(changed) {
  const option = (/** @type {string} */ name) => field(`option-${name}`);
  if (!option("length").reportValidity()) return;
  const own = { length: Number(option("length").value), symbols: option("symbols").value, no_sum: !option("sum").checked, distinct: !option("repeats").checked };
  const change = {
    safe: changed === option("rules") ? { rules: option("rules").value } : own,
    level: option("level").value,
    wordlist: option("list").value,
    clues: option("clues").value,
    bonus: option("bonus").checked,
    coach: part("coach").getAttribute("aria-pressed") === "true",
  };
  const options = await ask("settings", { change });
  // A field that is being edited meanwhile keeps what was typed.
  if (changed === option("rules")) showOptions(options);
  else option("rules").value = options.named ?? "";
}

export function setUpOptions() {
  fillers.options = async () => showOptions(await ask("settings", {}));
  part("options").addEventListener("change", ({ target }) => attempt("options", () => changeOptions(target)));
}
