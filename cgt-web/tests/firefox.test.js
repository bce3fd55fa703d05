// A smoke test in Firefox, over WebDriver BiDi. FIREFOX names the program, if it is not on the PATH.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { serve } from "../tools/server.js";
import { PATIENCE, findProgram } from "./programs.js";

/**
 * Firefox has errands of its own. These settings send them to the test's server, which refuses them.
 * @param {number} port
 */
const keptAtHome = (port) => ({
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": port,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": port,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.dns.disabled": true,
});

void test("in Firefox the page opens a link, draws, keeps its variables through Stop and explores", async (context) => {
  const executablePath = findProgram("FIREFOX", ["firefox-esr", "firefox"]);
  const { server, url } = await serve(0);
  context.after(() => server.close());
  const extraPrefsFirefox = keptAtHome(Number(new URL(url).port));
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: PATIENCE });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("request", (request) => {
    if (![url, "data:"].some((start) => request.url().startsWith(start))) faults.push(request.url());
  });

  const textOf = async (/** @type {string} */ selector) =>
    (await page.waitForSelector(selector))?.evaluate((part) => part.textContent);
  const enter = async (/** @type {string} */ text) => {
    await page.type("#entry", text);
    await page.keyboard.press("Enter");
  };

  await page.goto(`${url}#v=2&run=g%3Ddomineering(2,2)&run=g%2B%2A&look=thermograph`);
  assert.equal(await textOf("#lines .value"), "{1*|-1*}");
  assert.equal(await textOf("#lines .book"), "±(1∗)");
  const image = await page.waitForSelector(".look img");
  assert(image && (await image.evaluate((img) => img.decode().then(() => img.naturalWidth))) > 200);

  await enter("domineering(8, 8)");
  await page.waitForSelector("#lines > :nth-child(3)");
  await page.click("#stop");
  await enter("[g + g, ans]");
  assert.equal(await textOf("#lines > :nth-child(4) .value"), "[0, {1*|-1*}]");

  await page.click("#lines ::-p-text(Explore)");
  // The page's security policy rules out `waitForFunction`.
  await page.waitForSelector("#explorer ::-p-text(1∗)");
  assert.match(await page.evaluate(() => location.hash), /run=.*&x\.position=domineering/);
  assert.deepEqual(faults, []);
});
