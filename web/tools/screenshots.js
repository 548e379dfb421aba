// Takes the pictures of the page in `docs/img`.
import { fileURLToPath } from "node:url";

import { FILE, PHONE, launch, open } from "../tests/support.js";
import { tour } from "../tests/tour.js";

const browser = await launch();

const phone = (colorScheme) =>
  browser.newContext({
    viewport: PHONE,
    colorScheme,
    deviceScaleFactor: 1.5,
    reducedMotion: "reduce",
  });

const shoot = (name, { page }) =>
  page.screenshot({
    path: fileURLToPath(new URL(`../../docs/img/page-${name}.png`, import.meta.url)),
  });

for (const [colorScheme, wanted] of [
  ["light", "review"],
  ["dark", "words"],
]) {
  await tour(await phone(colorScheme), FILE.href, async (name, tab) => {
    if (name === wanted) await shoot(name, tab);
  });
}

// The safe, with its notebook and a hint that lists cases.
const tab = await open(await phone("light"), "#seed=2&game=safe");
await tab.guess("2347", "1443", "2436");
await tab.hintUntil(".cases");
await shoot("safe", tab);
await browser.close();
