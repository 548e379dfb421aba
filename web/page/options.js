// The options. The engine lists them, and each is changed by itself.
import { field, make, part, setChoices } from "./dom.js";
import { ask, latest } from "./engine.js";
import { attempt, fillers } from "./panel.js";

/** @param {Engine.OptionRow} row */
const isSwitch = (row) => row.choices.every(({ value }) => value === "yes" || value === "no");

/** Only a safe's symbols can be anything that is typed. @param {Engine.OptionRow} row */
const isTyped = (row) => row.setting === "symbols";

/** @param {Engine.OptionRow} row */
function addOption(row) {
  const id = `option-${row.setting}`;
  const control = make(isSwitch(row) || isTyped(row) ? "input" : "select", "");
  const help = make("small", "", row.help);
  control.id = id;
  help.id = `${id}-help`;
  control.setAttribute("aria-describedby", help.id);
  if (isSwitch(row)) control.setAttribute("type", "checkbox");
  if (isTyped(row)) Object.assign(control, { autocomplete: "off", spellcheck: false });
  control.onchange = () => attempt("options", () => changeOption(row));
  const label = isSwitch(row)
    ? make("label", "check", control, row.name)
    : make("label", "", row.name, control);
  part(`options-${row.game}`).append(make("div", "", label, help));
}

/** @param {Engine.OptionRow} row */
function drawOption(row) {
  const id = `option-${row.setting}`;
  if (!document.getElementById(id)) addOption(row);
  if (isSwitch(row)) field(id).checked = row.value === "yes";
  else if (!isTyped(row)) setChoices(id, row.choices, row.value);
  else if (document.activeElement !== part(id)) field(id).value = row.value;
}

/** The coach belongs to no game, and has a button under the board. */
async function drawOptions() {
  const rows = await ask("options");
  rows.filter((row) => row.game).forEach(drawOption);
}

/** Whether it is taken or refused, the fields then show what holds. @param {Engine.OptionRow} row */
async function changeOption(row) {
  const control = field(`option-${row.setting}`);
  const switched = control.checked ? "yes" : "no";
  const value = isSwitch(row) ? switched : control.value;
  await ask("change", { setting: row.setting, value }).finally(drawOptions);
}

export function setUpOptions() {
  // Those of the game that is open come first.
  fillers.options = () => {
    part("option-groups").prepend(part(`options-${latest.scene?.view.game}`));
    return drawOptions();
  };
}
