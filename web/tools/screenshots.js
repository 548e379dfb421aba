// Takes the pictures of the page in `docs/img`.
import { fileURLToPath } from "node:url";

import { FILE, PHONE, launch } from "../tests/support.js";
import { tour } from "../tests/tour.js";

const browser = await launch();
for (const [colorScheme, wanted] of [
  ["light", ["safe", "review"]],
  ["dark", ["words"]],
]) {
  const context = await browser.newContext({
    viewport: PHONE,
    colorScheme,
    deviceScaleFactor: 1.5,
    reducedMotion: "reduce",
  });
  await tour(context, FILE.href, async (name, { page }) => {
    if (wanted.includes(name))
      await page.screenshot({
        path: fileURLToPath(new URL(`../../docs/img/page-${name}.png`, import.meta.url)),
      });
  });
}
await browser.close();
