// Drawing a scene.
import { drawButtons, drawKeys } from "./controls.js";
import { field, make, part, reveal, setText } from "./dom.js";
import { MARK_CLASSES, drawRows, showCurrentRow, spokenOf } from "./rows.js";

/** Longer codes than these get smaller tiles. */
const ROOM = { counts: 6, marks: 9 };

/** What was drawn last. @type {Engine.Scene | undefined} */
let drawn;

/** @param {unknown} one @param {unknown} other */
const isAlike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Puts the focus where keys play the game, unless a panel is in the way. */
export function focusGame() {
  part(part("current").hidden ? "said" : "entry").focus({ preventScroll: true });
}

/** @param {Engine.View} view */
function drawHead(view) {
  for (const tab of document.querySelectorAll("nav button")) {
    tab.setAttribute("aria-current", String(tab.getAttribute("data-game") === view.game));
  }
  setText("title", view.title);
  setText("progress", view.daily ? `${view.progress} · ${view.daily}` : view.progress);
  setText("sum", view.sum === null ? "" : `Sum ${view.sum}`);
  const typed = view.rows.length * view.length + (view.draft?.tiles.length ?? 0);
  part("dial").style.rotate = `${typed * 45}deg`;
  part("daily").setAttribute("aria-pressed", String(view.daily !== null));
  part("daily").hidden = view.game === "riddle";
  part("riddle-options").hidden = view.game !== "riddle";
  const legend = view.legend.map(({ mark, meaning }) =>
    make("span", "", make("b", MARK_CLASSES[mark], mark), ` ${meaning}`),
  );
  part("legend").replaceChildren(...legend);
}

/** Draws the messages, and brings the most pressing of the new ones into view. @param {Engine.Scene} scene */
function drawMessages({ view, alert, question, noting, warning, hint, news, known }) {
  const last = view.rows.at(-1);
  setText("spoken", last && spokenOf(last));
  setText("left", known?.left);
  part("places").replaceChildren(...(known?.places ?? []).map((text) => make("li", "", text)));
  const isCrowded = hint || question || (known && last);
  const status = isCrowded ? null : view.status;
  const messages = Object.entries({
    alert,
    question,
    noting,
    hint: hint?.text,
    warning,
    news,
    status,
  });
  const fresh = messages.find(([id, text]) => text && part(id).textContent !== text);
  for (const [id, text] of messages) setText(id, text);
  if (fresh) reveal(part(fresh[0]));
}

/** The styles lay the game out by these. @param {Engine.View} view */
function markGame(view) {
  const game = part("game");
  game.classList.remove("waiting");
  game.classList.toggle("settled", view.outcome !== null);
  game.classList.toggle("long", view.length > ROOM[view.style]);
  game.dataset.game = view.game;
  game.dataset.style = view.style;
  game.dataset.phase = view.phase;
  game.style.setProperty("--length", String(view.length));
}

/** @param {Engine.Scene} scene */
export function drawScene(scene) {
  if (isAlike(scene, drawn)) return;
  const view = scene.view;
  const before = drawn?.view;
  drawn = scene;
  const focused = document.activeElement;
  markGame(view);
  drawHead(view);
  drawRows(view, scene.hint?.clues ?? []);
  if (before?.id === view.id && view.rows.length > before.rows.length) {
    part("played").lastElementChild?.classList.add("fresh");
  }
  drawButtons(scene.buttons);
  part("keys").hidden = !view.draft;
  if (!isAlike([view.keys, view.legend], [before?.keys, before?.legend])) drawKeys(view);
  field("entry").inputMode = view.needs_keyboard ? "text" : "none";
  if (!part("entry").dataset.composing) field("entry").value = view.draft?.spoken ?? "";
  drawMessages(scene);
  const hasLostFocus = focused && !focused.isConnected && document.activeElement === document.body;
  if (hasLostFocus || (before && view.phase !== before.phase)) focusGame();
  showCurrentRow();
}
