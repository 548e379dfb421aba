// Starting the page, and going from one place in it to another.
import { field, make, notify, part, reason, setText } from "./dom.js";
import { ask, latest } from "./engine.js";
import { setUpOptions } from "./options.js";
import { closePanels, fillers, handle, openPanel, setUpPanels } from "./panel.js";
import { setUpPlay, showTable, takeTable } from "./play.js";
import { setUpResults } from "./results.js";
import { setUpRiddles, showRiddle } from "./riddles.js";
import { setUpSolve } from "./solve.js";
import { watchStorage } from "./storage.js";
import { setUpTeacher } from "./teacher.js";

/** The one place that is no game. */
const RIDDLES = "riddles";

/** Marks where the player is, in the tabs and in the address, so that a reload comes back here. */
function markPlace() {
  const [link, tab] = part("riddles").hidden ? [latest.table?.link, `game=${latest.table?.view.game}`] : [RIDDLES, RIDDLES];
  document.querySelectorAll("nav button").forEach((button) => button.setAttribute("aria-current", String(button.getAttribute("data-place") === tab)));
  if (link && location.hash !== `#${link}`) history.replaceState(null, "", `#${link}`);
}

/** @param {boolean} isRiddles */
function showPlace(isRiddles) {
  closePanels();
  part("riddles").hidden = !isRiddles;
  part("game").hidden = isRiddles || !latest.table;
  markPlace();
  if (isRiddles) showRiddle();
  else takeTable();
}

/** @param {string} link */
async function goTo(link) {
  if (link !== RIDDLES) await ask("open", { link });
  showPlace(link === RIDDLES);
}

/** @param {unknown} error */
const complain = (error) => notify(reason(error));

async function fillHelp() {
  const { rules, notices } = await ask("about");
  part("help-rules").replaceChildren(...rules.flatMap(([title, text]) => [make("h3", "", title), make("p", "", text)]));
  setText("help-notices", notices);
}

function setUpPlaces() {
  fillers.help = fillHelp;
  addEventListener("click", ({ target }) => {
    const { place, panel } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
    if (place) goTo(place).catch(complain);
    if (panel) openPanel(panel);
  });
  addEventListener("hashchange", ({ newURL }) => goTo(new URL(newURL).hash.slice(1)).catch(complain));
  handle("open-id-form", "submit", () => goTo(field("open-id-text").value));
  part("daily").onclick = () => goTo(`${latest.table?.view.daily ? "game" : "daily"}=${latest.table?.view.game}`).catch(complain);
  part("notice-close").onclick = () => (part("notice").hidden = true);
}

async function start() {
  const link = location.hash.slice(1);
  [setUpPanels, setUpPlaces, setUpPlay, setUpResults, setUpOptions, setUpSolve, setUpRiddles, setUpTeacher].forEach((setUp) => setUp());
  part("game").hidden = link === RIDDLES;
  latest.listener = (table) => {
    showTable(table);
    markPlace();
  };
  watchStorage(() => ask("refresh").catch(complain));
  await ask("start", { link: link === RIDDLES ? "" : link, list: JSON.parse(part("built-in").textContent ?? "null") }).catch(complain);
  showPlace(link === RIDDLES);
}

start();
