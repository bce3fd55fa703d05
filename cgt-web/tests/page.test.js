import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { dist } from "../tools/server.js";
import { enter, evaluate, pageTest, url } from "./browser.js";

void test("the download is under 2 MB, even from a host that compresses nothing", (context) => {
  const files = readdirSync(dist, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("."));
  const bytes = files.reduce((sum, name) => sum + readFileSync(new URL(name, dist)).length, 0);
  context.diagnostic(`${String(bytes)} bytes`);
  assert(bytes < 2_000_000);
});

pageTest("it evaluates, explains, draws and points at errors", async (page) => {
  assert.equal(await evaluate(page, "<1|-1>+*"), "{1*|-1*}");
  await page.getByRole("button", { name: "explain", exact: true }).click();
  await page.locator(".look").getByText("canonical form").waitFor();

  const image = (await enter(page, "thermograph({4|{2|0}})")).getByAltText("the thermograph of {4|{2|0}}");
  const width = await image.evaluate((/** @type {HTMLImageElement} */ img) => img.decode().then(() => img.naturalWidth));
  assert(width > 200);
  assert.match(decodeURIComponent((await image.getAttribute("src")) ?? ""), />5\/2<\/text>/);

  assert.equal(await (await enter(page, "↑ + oops + 1")).locator("mark").textContent(), "oops");
});

pageTest("every example runs", async (page) => {
  const examples = await page.locator("#examples button").all();
  assert(examples.length > 5);
  for (const [index, example] of examples.entries()) {
    await example.click();
    await page.locator(".result").nth(index).locator(".value, img, .help, .error").first().waitFor();
  }
  assert.deepEqual(await page.locator(".error").allTextContents(), []);
});

pageTest("the keyboard has history and completion", async (page) => {
  const box = page.getByLabel("Line to run");
  await enter(page, "my_game = {2|0}");
  assert.equal(await evaluate(page, "1 + 1"), "2");
  await box.pressSequentially("mean(my_g");
  await page.getByRole("option", { name: "my_game" }).waitFor();
  await box.press("Tab");
  assert.equal(await box.inputValue(), "mean(my_game");
  await box.press("ArrowUp");
  assert.equal(await box.inputValue(), "1 + 1");
  await box.press("ArrowDown");
  assert.equal(await box.inputValue(), "mean(my_game");
});

pageTest("Stop ends a runaway line and keeps the worksheet and its variables", async (page) => {
  assert.equal(await evaluate(page, "g = {2|0}; f(x) = x + g; f(1)"), "{3|1}");
  const runaway = await enter(page, "domineering(8, 8)");
  await page.waitForTimeout(300);
  await page.getByRole("button", { name: "Stop" }).click();
  await runaway.getByText("Stopped").waitFor();
  assert.equal(await evaluate(page, "f(ans)"), "3");

  await page.reload();
  await page.locator(".value").nth(1).waitFor();
  assert.deepEqual(await page.locator(".value").allTextContents(), ["{3|1}", "3"]);
});

pageTest("a line that overflows the browser's stack is an error, and the variables are kept", async (page) => {
  await enter(page, "f(n) = if n == 0 then * else {f(n - 1)|-n}");
  await (await enter(page, "birthday(f(100000))")).getByText("deeper than the browser's stack").waitFor();
  assert.equal(await evaluate(page, "f(1)"), "{*|-1}");
});

const MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>';

pageTest("a link with markup in it comes back as plain text", async (page) => {
  const lines = [MARKUP, `print(${JSON.stringify("<b>printed</b>")})`, '"<b>shown</b>"'];
  for (const line of lines) await enter(page, line);
  const restored = await page.context().newPage();
  await restored.goto(page.url());
  assert.equal(await restored.locator(".value").textContent(), "<b>shown</b>");
  assert.equal(await restored.locator(".print").textContent(), "<b>printed</b>");
  assert.deepEqual(await restored.locator(".input").allTextContents(), lines);
  assert.equal(await restored.locator("#lines img, #lines b").count(), 0);
});

const VERSION_1 = readFileSync(new URL("../../tests/release-1/link.txt", import.meta.url), "utf8").trim();

pageTest(
  "a version 1 link is restored, comes back after Clear, and is not replaced by one of an unknown version",
  async (page) => {
    const values = async () => {
      await page.locator(".value").nth(1).waitFor();
      return page.locator(".value").allTextContents();
    };
    assert.deepEqual(await values(), ["{1*|-1*}", "{1↑|−1↑}"]);
    assert.equal(await page.locator(".stopped").count(), 1);
    await page.getByRole("button", { name: "Clear" }).click();
    assert.equal(await page.locator(".result").count(), 0);
    await page.goBack();
    assert.equal((await values()).length, 2);
    await page.goto(`${url}#v=999&run=1`);
    await page.getByText("newer version").waitFor();
    assert.equal((await values()).length, 2);
  },
  { fragment: VERSION_1 },
);
