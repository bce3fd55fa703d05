// Chromium, pointed at the built page on loopback. CHROMIUM names the program, if it is not on the PATH.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { serve } from "../tools/server.js";
import { PATIENCE, findProgram } from "./programs.js";

/** @typedef {import("playwright-core").Page} Page */

const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
const { server, url } = await serve(0);
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(async () => {
  await browser.close();
  server.close();
});

export { url };

/**
 * A test that starts at the page, and fails if the page throws or asks for anything from elsewhere.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} body
 * @param {{ fragment?: string } & import("playwright-core").BrowserContextOptions} options
 */
export function pageTest(name, body, { fragment = "", ...options } = {}) {
  void test(name, async () => {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(PATIENCE);
    try {
      /** @type {string[]} */
      const faults = [];
      context.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(error.error().message));
      const page = await context.newPage();
      await page.goto(url + fragment);
      await page.locator("main:not([inert])").waitFor();
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

/** Types a line, and gives its result once it has been added. @param {Page} page @param {string} text */
export async function enter(page, text) {
  const result = page.locator(".result").nth(await page.locator(".result").count());
  await page.getByLabel("Line to run").fill(text);
  await page.keyboard.press("Enter");
  await result.waitFor({ state: "attached" });
  return result;
}

/** @param {Page} page @param {string} text */
export async function evaluate(page, text) {
  return (await enter(page, text)).locator(".value").textContent();
}

/** Enters some lines, and waits until all have run. @param {Page} page @param {string[]} lines */
export async function enterAll(page, lines) {
  for (const line of lines) await enter(page, line);
  await settled(page);
}

/** Waits until the worksheet has no work left, and gives the text of each value. @param {Page} page */
export async function settled(page) {
  await page.locator("main:not([inert]) #stop:disabled").waitFor();
  return page.locator(".value").allTextContents();
}

/** Clicks a button, and gives the file that it saves. @param {import("playwright-core").Locator} button */
export async function download(button) {
  const [file] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** What axe-core finds wrong with the page. @param {Page} page */
export async function violations(page) {
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const found = await page.evaluate("axe.run()");
  assert(found.passes.some((rule) => rule.id === "color-contrast"));
  return found.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}
