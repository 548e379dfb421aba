// Help with a game played elsewhere. The engine keeps the form.
import { field, make, part, reveal, setChoices, setText } from "./dom.js";
import { ask } from "./engine.js";
import { attempt, fillers, handle } from "./panel.js";

/** How often a field has been typed in. An answer that is older than that leaves the fields alone. */
let edits = 0;

/**
 * @param {string} clue
 * @param {number} index
 * @param {number[]} suspects
 */
function clueOf(clue, index, suspects) {
  const number = index + 1;
  const back = make("button", "", "Take back");
  back.setAttribute("aria-label", `Take back clue ${number}`);
  back.onclick = () => attempt("solve", () => takeStep({ "take-back": index }));
  const parts = [
    make("span", "number", String(number)),
    make("b", "", clue.replace("=", " = ")),
    back,
  ];
  return make("li", suspects.includes(number) ? "cited" : "", ...parts);
}

/**
 * Fills a field. If the player is in it, what they type next takes the text's place.
 * @param {string} id
 * @param {string} text
 */
function offer(id, text) {
  if (field(id).value === text) return;
  field(id).value = text;
  if (document.activeElement === part(id)) field(id).select();
}

async function drawSolving() {
  const editsBefore = edits;
  const solving = await ask("solving");
  const { form, lists, suspects } = solving;
  field("solve-game").value = solving.game;
  setText("solve-number-name", solving.number_name);
  setText("solve-form-help", solving.reply_help);
  setChoices("solve-list", lists, form.list);
  part("solve-list-label").hidden = lists.length === 0;
  if (edits === editsBefore) {
    offer("solve-number", form.number);
    offer("solve-guess", form.guess);
    offer("solve-reply", form.reply);
  }
  part("solve-clues").replaceChildren(...form.clues.map((clue, at) => clueOf(clue, at, suspects)));
  part("solve-answer").replaceChildren(...solving.lines.map((line) => make("p", "", line)));
  if (solving.problem) throw new Error(solving.problem);
  if (solving.is_cracked) return "Cracked!";
}

/** @param {Engine.SolveStep} step */
async function takeStep(step) {
  await ask("solve-step", step);
  return drawSolving();
}

async function addClue() {
  const add = { guess: field("solve-guess").value, reply: field("solve-reply").value };
  const outcome = await takeStep({ add });
  reveal(part("solve-answer"));
  return outcome;
}

/**
 * Has the engine keep a field as it is typed.
 * @param {string} id
 * @param {(text: string) => Engine.SolveStep} stepOf
 */
function keepTyping(id, stepOf) {
  part(id).oninput = () => {
    edits++;
    attempt("solve", () => ask("solve-step", stepOf(field(id).value)));
  };
}

export function setUpSolve() {
  const game = () => /** @type {Engine.SolveGame} */ (field("solve-game").value);
  fillers.solve = drawSolving;
  keepTyping("solve-number", (number) => ({ number }));
  keepTyping("solve-guess", (guess) => ({ guess }));
  keepTyping("solve-reply", (reply) => ({ reply }));
  handle("solve-game", "change", () => takeStep({ choose: game() }));
  handle("solve-list", "change", () => takeStep({ list: field("solve-list").value }));
  handle("solve-number", "change", drawSolving);
  handle("solve-form", "submit", addClue);
  handle("solve-again", "click", () => takeStep("start-again"));
}
