// Driving the page in Chromium, and the program beside it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const FILE = new URL("../dist/codecrack.html", import.meta.url);
export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

const PROGRAM = fileURLToPath(new URL("../../target/release/codecrack", import.meta.url));

export const scratch = () => mkdtempSync(join(tmpdir(), "codecrack-"));

/** Runs the native program, and gives its output. */
export function native(args, input = "", home = scratch()) {
  return execFileSync(PROGRAM, args.split(" "), { input, cwd: home, env: { ...process.env, CODECRACK_HOME: home }, encoding: "utf8", stdio: "pipe" });
}

export function launch() {
  const found = process.env.PATH.split(delimiter).flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? found.find(existsSync);
  assert.ok(executablePath, "Install Chromium, or give its path in CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"] });
}

/** Serves the page on localhost. */
export async function serve() {
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(readFileSync(FILE)));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close().closeAllConnections() };
}

/** A tab. Its `faults` are its console errors and its requests for anything but the page. */
export async function open(context, link = "", url = FILE.href) {
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(url) || /^(blob|data):/.test(request.url()) || faults.push(request.url()));
  await page.goto(url + link);
  await page.locator("#game:visible, #riddle-clues li").first().waitFor();
  const tab = {
    page,
    faults,
    text: (selector) => page.locator(selector).innerText(),
    shows: (selector, hasText) => page.locator(selector).filter({ hasText }).first().waitFor(),
    click: (name) => page.getByRole("button", { name }).locator("visible=true").last().click(),
    async guess(...guesses) {
      for (const guess of guesses) {
        const rows = await page.locator("#played li").count();
        await page.keyboard.type(`${guess}\n`);
        await page.locator("#played li").nth(rows).waitFor();
      }
    },
    async menu(name) {
      await page.keyboard.press("Escape");
      await tab.click("Menu");
      await tab.click(name);
    },
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), tab.click(name)]);
      const path = join(scratch(), download.suggestedFilename());
      await download.saveAs(path);
      return path;
    },
    async audit() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("Promise.all(document.getAnimations().map((one) => one.finished)).then(() => axe.run({ preload: false }))");
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.failureSummary + node.html).join("\n")}`), []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "The page is wider than the screen.");
      assert.deepEqual(faults, []);
    },
  };
  return tab;
}
