// Takes the pictures of the page in `docs/img`, and draws its icons in `site`.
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

await tour(await phone("dark"), FILE.href, async (name, tab) => {
  if (name === "words") await shoot(name, tab);
});

// The safe, with its notebook and a hint that lists cases.
const tab = await open(await phone("light"), "#seed=2&game=safe");
await tab.guess("2347", "1443", "2436");
await tab.hintUntil(".cases");
await shoot("safe", tab);

const lesson = await open(await phone("light"), "#learn=must-be-in");
await lesson.click("Show me");
await lesson.shows("#hint", "Example");
await shoot("lesson", lesson);

// A phone cuts an icon to its own shape, so the dial keeps to the middle.
const icon = await browser.newPage();
await icon.setContent(`<body style="margin:0;background:#1f3a40"><svg viewBox="-2 -2 36 36" display="block"
  stroke="#e3bd68" stroke-width="2.5" stroke-linecap="round" fill="none">
  <circle cx="16" cy="16" r="9"/><path d="M16 16l4-5"/></svg>`);
for (const size of [192, 512]) {
  await icon.setViewportSize({ width: size, height: size });
  await icon.screenshot({
    path: fileURLToPath(new URL(`../site/icon-${size}.png`, import.meta.url)),
  });
}
await browser.close();
