// Starting the page. It turns keys and taps into requests, and draws the scene of each reply.
import { drawScene, focusGame } from "./board.js";
import { complain, make, part } from "./dom.js";
import { ask, latest, localDate } from "./engine.js";
import { fillEarlierHints } from "./earlier.js";
import { setUpInput } from "./input.js";
import { setUpOptions } from "./options.js";
import { fillers, panels, setUpPanels } from "./panel.js";
import { markPlace, setUpPlaces, startAtPlace } from "./places.js";
import { setUpResults } from "./results.js";
import { setUpSheet } from "./sheet.js";
import { setUpSlips } from "./slips.js";
import { setUpSolve } from "./solve.js";
import { watchStorage } from "./storage.js";
import { setUpTeacher } from "./teacher.js";

const refresh = () => ask("act", "refresh").catch(complain);

/** One long timer would be late after the device has slept, so this looks every second. */
function watchMidnight() {
  let date = localDate();
  setInterval(() => {
    if (date === localDate()) return;
    date = localDate();
    refresh();
  }, 1000);
}

async function fillHelp() {
  const { rules, notices } = await ask("about");
  const sections = rules.flatMap(([title, text]) => [make("h3", "", title), make("p", "", text)]);
  part("help-rules").replaceChildren(...sections);
  // A long address may break after a slash, so that it need not break in a word.
  const pieces = notices.split(/(?<=\/)/).flatMap((piece) => [piece, make("wbr", "")]);
  part("help-notices").replaceChildren(...pieces);
}

latest.listener = (scene) => {
  drawScene(scene);
  markPlace();
};
panels.listener = () => {
  focusGame();
  markPlace();
};
part("notice-close").onclick = () => {
  part("notice").hidden = true;
  focusGame();
};
fillers.help = fillHelp;
fillers.earlier = fillEarlierHints;
setUpSlips();
setUpPanels();
setUpPlaces();
setUpInput();
setUpResults();
setUpOptions();
setUpSolve();
setUpSheet();
setUpTeacher();
startAtPlace();
watchStorage(refresh);
watchMidnight();
