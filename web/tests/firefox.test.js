// Both games, a hint and a reload, in the system's own Firefox. Playwright needs a Firefox of its
// own, so Puppeteer drives this one.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import puppeteer from "puppeteer-core";

import { FILE, PHONE, findBrowser, serve } from "./support.js";
import { idOf } from "./tour.js";

const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
const browser = await puppeteer.launch({ browser: "firefox", executablePath });
const server = await serve();
after(() => Promise.all([browser.close(), server.close()]));

const shows = (page, selector, text) =>
  page.waitForFunction(
    (selector, text) => document.querySelector(selector)?.innerText.includes(text),
    {},
    selector,
    text,
  );

for (const [place, url] of Object.entries({ "a host": server.url, disk: FILE.href })) {
  test(`Firefox plays both games from ${place}`, async () => {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.setViewport(PHONE);
    await page.goto(`${url}#id=${idOf("safe --code 9300")}`);
    await shows(page, "#sum", "Sum 12");
    await page.keyboard.type("5678\n??");
    await shows(page, "#hint", "5, 6, 7 and 8 are out.");
    await page.reload();
    await shows(page, "#hint", "5, 6, 7 and 8 are out.");
    await page.keyboard.type("9300\n");
    await shows(page, "#status", "You cracked the safe in 2 guesses!");

    await page.evaluate((id) => (location.hash = `id=${id}`), idOf("words --code atil=tail"));
    await shows(page, "#title", "Scrambled codewords");
    await page.keyboard.type("abcd\natil\n");
    await shows(page, "#status", "Bonus");
    await page.keyboard.type("tail\n");
    await shows(page, "#status", "You unscrambled it!");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert.deepEqual(faults, []);
    await page.close();
  });
}
