// Both games, a hint and a reload, in the system's own Firefox.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { firefox } from "playwright-core";

import { FILE, findBrowser, open, serve } from "./support.js";
import { idOf } from "./tour.js";

const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
const server = await serve();
after(() => Promise.all([browser.close(), server.close()]));

for (const [place, url] of Object.entries({ "a host": server.url, disk: FILE.href })) {
  test(`Firefox plays both games from ${place}`, async () => {
    const tab = await open(await browser.newContext(), `#id=${idOf("safe --code 9300")}`, url);
    await tab.guess("5678");
    await tab.hint();
    const hint = await tab.text("#hint");
    await tab.reload();
    assert.equal(await tab.text("#hint"), hint);
    await tab.guess("9300");
    await tab.shows("#status", "You cracked the safe in 2 guesses!");

    await tab.follow(`id=${idOf("words --code atil=tail")}`);
    await tab.shows("#title", "Scrambled codewords");
    await tab.guess("abcd", "atil", "tail");
    await tab.shows("#status", "You unscrambled it!");
    await tab.checkLayout();
  });
}
