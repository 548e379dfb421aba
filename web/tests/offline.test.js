// The hosted page installs, works offline and takes updates. A page that cannot start says why.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";

import { FILE, closeTabs, launch, open, scratch } from "./support.js";

const browser = await launch();
after(() => browser.close());
afterEach(() => closeTabs(browser));

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** Serves the site from a folder of a host. While `isNewer`, it is a later build. */
async function host() {
  const site = { isNewer: false };
  const server = createServer(({ url }, response) => {
    const name = url.replace("/games/", "") || "index.html";
    let bytes = readFileSync(new URL(name, FILE));
    if (site.isNewer && name === "index.html") bytes = `${bytes}`.replace("<title>", "<title>new ");
    if (site.isNewer && name.endsWith(".js")) bytes = `${bytes}`.replace("${OURS}", "${OURS}new");
    response.setHeader("content-type", TYPES[extname(name)] ?? "application/json").end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}/games/`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

test("the site can be installed, takes an update and plays offline, all in one game", async (t) => {
  const [site, context] = [await host(), await browser.newContext()];
  t.after(site.close);
  await context.addInitScript(() => {
    navigator.storage.persist = async () => (window.hasAsked = true);
  });
  const tab = await open(context, "#seed=1&game=safe", site.url);
  const { page } = tab;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  const faults = installabilityErrors.map(({ errorId }) => errorId);
  assert.deepEqual(
    faults.filter((fault) => fault !== "in-incognito"),
    [],
  );
  await tab.guess("1234");

  site.isNewer = true;
  await page.evaluate(() => {
    document.dispatchEvent(new Event("visibilitychange"));
    return new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
  });
  await tab.guess("5678");
  site.close();
  await tab.reload();
  assert.equal(await page.title(), "new codecrack");
  await tab.shows("#progress", "10 guesses left");
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
  assert.deepEqual(tab.faults, []);

  const again = await open(context, "index.html?from=home", site.url);
  await again.giveUp();
  assert.equal(await again.page.evaluate("hasAsked"), true);
});

test("a worker that cannot start is explained", async () => {
  const missing = () => delete window.Worker;
  const broken = () => (URL.createObjectURL = () => `blob:${location.origin}/gone`);
  for (const fault of [missing, broken]) {
    const page = await (await browser.newContext()).newPage();
    await page.addInitScript(fault);
    await page.goto(FILE.href);
    await page.getByText("codecrack cannot start here").waitFor({ timeout: 10_000 });
  }
});

test("the page starts in a browser that cannot decode base 64 to bytes", async () => {
  const older = join(scratch(), "older.html");
  const worker = '<script id="worker" type="text/plain">';
  const source = readFileSync(FILE, "utf8");
  assert.ok(source.includes(worker));
  writeFileSync(older, source.replace(worker, `${worker}delete Uint8Array.fromBase64;`));
  const tab = await open(await browser.newContext(), "", pathToFileURL(older).href);
  await tab.guess("1234");
  await tab.shows("#progress", "11 guesses left");
});
