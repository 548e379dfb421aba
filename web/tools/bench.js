// The page's size, its start beside an empty page's, and its slowest hint.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { FILE, launch, open, scratch } from "../tests/support.js";

const browser = await launch();
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

/** Milliseconds from the navigation until a field has the focus, in a new profile each time. */
async function ready(url) {
  const times = [];
  for (let run = 0; run < 11; run++) {
    const context = await browser.newContext();
    await context.addInitScript(
      () =>
        (window.ready = new Promise((resolve) =>
          addEventListener("focusin", () => resolve(performance.now())),
        )),
    );
    const page = await context.newPage();
    await page.goto(url);
    times.push(await page.evaluate("ready"));
    await context.close();
  }
  return median(times);
}

/** Follows the coach through a game, and times each hint and the longest gap between two frames. */
async function followCoach(link) {
  location.hash = link;
  const part = (id) => document.getElementById(id);
  const changed = (id) =>
    new Promise((resolve) => new MutationObserver(resolve).observe(part(id), { childList: true }));
  // The legend is drawn anew with every scene.
  await changed("legend");
  let [slowest, gap, frame] = [0, 0, 0];
  const watch = (last) =>
    (frame = requestAnimationFrame(
      (now) => ((gap = Math.max(gap, now - (last ?? now))), watch(now)),
    ));
  watch();
  while (part("game").dataset.phase === "guessing") {
    const start = performance.now();
    part("ask-hint").click();
    await changed("hint");
    slowest = Math.max(slowest, performance.now() - start);
    if (part("use-guess")) {
      part("use-guess").click();
      await changed("legend");
      part("keys").querySelector(".primary").click();
      await changed("legend");
    }
  }
  cancelAnimationFrame(frame);
  return { slowest, gap };
}

const file = readFileSync(FILE);
console.log(
  `size: ${Math.round(file.length / 1000)} KB, ${Math.round(gzipSync(file).length / 1000)} KB with gzip`,
);

const empty = join(scratch(), "empty.html");
writeFileSync(
  empty,
  "<!doctype html><input><script>document.querySelector('input').focus()</script>",
);
const [base, ours] = [await ready(pathToFileURL(empty).href), await ready(FILE.href)];
console.log(
  `ready for input: ${ours.toFixed(0)} ms, ${(ours / base).toFixed(1)} times an empty page (${base.toFixed(0)} ms)`,
);

for (const game of ["safe", "words&wordlist=common"]) {
  const [tab, runs] = [await open(await browser.newContext()), []];
  for (let seed = 0; seed < 50; seed++)
    runs.push(await tab.page.evaluate(followCoach, `seed=${seed}&game=${game}`));
  const most = (name) => Math.max(...runs.map((run) => run[name])).toFixed(0);
  console.log(
    `${game}: slowest hint of 50 games ${most("slowest")} ms, longest gap between frames ${most("gap")} ms`,
  );
}
await browser.close();
