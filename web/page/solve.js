// Help with a game played elsewhere.
import { field, make, part, setChoices, setText } from "./dom.js";
import { ask } from "./engine.js";
import { attempt, fillers, handle } from "./panel.js";

/** The clues so far, each as GUESS=REPLY. @type {string[]} */
let given = [];

/** Shows what fits some clues. They are kept only if the engine takes them. @param {string[]} clues */
async function solveWith(clues) {
  const [choice, number] = [field("solve-game").value, field("solve-number")];
  const isWords = choice === "scrambled" || choice === "plain";
  setText("solve-number-name", isWords ? "Letters" : "Sum, if known");
  setText("solve-form-help", isWords ? "A reply is the marks, as __oox_." : "A reply is two counts: right place, then wrong place, as 1,2.");
  part("solve-list-label").hidden = !isWords;
  if (!number.reportValidity()) return;
  const answer = await ask("solve", {
    game: isWords ? "words" : "safe",
    rules: isWords || choice === "standard" ? {} : { rules: choice },
    number: number.value === "" ? (isWords && !clues.length ? 5 : null) : Number(number.value),
    list: field("solve-list").value,
    scrambled: choice === "scrambled",
    clues,
  });
  given = clues;
  part("solve-clues").replaceChildren(...clues.map((clue, index) => {
    const back = make("button", "", "Take back");
    back.setAttribute("aria-label", `Take back clue ${index + 1}`);
    back.onclick = () => attempt("solve", () => solveWith(clues.filter((_, other) => other !== index)));
    return make("li", answer.suspects?.includes(index + 1) ? "cited" : "", make("span", "number", String(index + 1)), make("b", "", clue.replace("=", " = ")), back);
  }));
  part("solve-answer").replaceChildren(...answer.lines.map((line) => make("p", "", line)));
  field("solve-guess").value = answer.won ? "" : answer.next ?? "";
  field("solve-reply").value = "";
  if (answer.won) return "Cracked!";
}

export function setUpSolve() {
  fillers.solve = async () => {
    const { lists } = await ask("settings", {});
    setChoices("solve-list", lists, field("solve-list").value || "common");
    return solveWith(given);
  };
  handle("solve-game", "change", () => {
    field("solve-number").value = "";
    return solveWith([]);
  });
  for (const id of ["solve-number", "solve-list"]) handle(id, "change", () => solveWith(given));
  handle("solve-form", "submit", () => solveWith([...given, `${field("solve-guess").value}=${field("solve-reply").value}`]));
}
