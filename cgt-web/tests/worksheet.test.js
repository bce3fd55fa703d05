// Running lines, stopping them and changing them.

import assert from "node:assert/strict";
import { enter, enterAll, evaluate, pageTest, settled } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const RUNAWAY = "domineering(8, 8)";

/** @param {Page} page @param {number} place */
const line = (page, place) => page.locator("#lines > li").nth(place);

/** Starts to note each line that a worker is asked to run, and gives a way to read them. @param {Page} page */
async function watchRuns(page) {
  const requests = await page.evaluateHandle(() => {
    /** @type {string[]} */
    const sent = [];
    const post = /** @type {(message: unknown) => void} */ (Reflect.get(Worker.prototype, "postMessage"));
    Worker.prototype.postMessage = function (/** @type {{ request: string }} */ message) {
      sent.push(message.request);
      post.call(this, message);
    };
    return sent;
  });
  return async () => (await requests.jsonValue()).flatMap((text) => /"action":"run".*"text":"(.*?)",/.exec(text)?.[1] ?? []);
}

/** @param {Page} page */
async function stopRunaway(page) {
  const result = await enter(page, RUNAWAY);
  await page.locator("#stop").click();
  await result.getByText("Stopped").waitFor();
}

pageTest("a measurement has no winner, and every game has one, with its buttons", async (page) => {
  const games = ["{1|-1}", "ans + *", "1,*|0", "^ # up", "-1/2"];
  const lines = [...games, "grundy(nim(3,5,7))", "temperature({-1|-5})"];
  await enterAll(page, lines);
  for (const [place, text] of lines.entries()) {
    const parts = [line(page, place).getByText("wins"), line(page, place).getByRole("button", { name: "explain" })];
    for (const part of parts) assert.equal(await part.count(), Number(games.includes(text)), text);
  }
});

pageTest("a button acts on the result above it, leaves ans alone, and outlasts Stop and a reload", async (page) => {
  await enterAll(page, ["g = {1|-1}", "g + *", "g = {5|3}", "7"]);
  const button = (/** @type {string} */ name) => line(page, 1).getByRole("button", { name, exact: true });
  await button("explain").click();
  await line(page, 1).locator(".look").getByText("{1|-1} + *").waitFor();
  assert.equal(await evaluate(page, "ans"), "7");

  await stopRunaway(page);
  await button("thermograph").click();
  await page.getByAltText("the thermograph of {1*|-1*}").waitFor();
  await button("explain").click();
  assert.equal(await evaluate(page, "[ans, g]"), "[7, {5|3}]");

  await page.reload();
  await page.getByAltText("the thermograph of {1*|-1*}").waitFor();
  assert.equal(await button("explain").getAttribute("aria-expanded"), "false");
});

pageTest("after Stop the variables come back from their saved values, and no line runs again", async (page) => {
  const rules = "ruleset s(n) = {[s(k) for k in 0..n - 1] | }";
  await enterAll(page, [rules, "p = s(3); t = temperature(domineering(3, 4))", "d = 1", "d = draw(^)", "p"]);
  const runs = await watchRuns(page);
  await stopRunaway(page);
  await page.getByText("These variables could not be kept: d.").waitFor();
  const question = "[ans, t, count(moves(p, left))]";
  assert.equal(await evaluate(page, question), "[3, -1/2, 3]");
  await (await enter(page, "d")).locator(".error").waitFor();
  assert.deepEqual((await runs()).filter((text) => text !== RUNAWAY), [question, "d"]);
});

pageTest(
  "after Stop on an opened link, the rest can be run",
  async (page) => {
    await line(page, 0).locator(".value").waitFor();
    await page.keyboard.press("Escape");
    await page.getByText("2 lines have not been run.").waitFor();
    assert.equal(await evaluate(page, "g"), "5");
    await page.getByRole("button", { name: "Run the rest" }).click();
    assert.deepEqual(await settled(page), ["5", "6", "6"]);
    assert.equal(await page.locator(".stopped").count(), 1);
    assert(await page.locator("#held").isHidden());
  },
  { fragment: `#v=1&run=g%3D5;g&run=${encodeURIComponent(RUNAWAY)}&run=g%3Dg%2B1&run=g` },
);

pageTest("a line is edited in place, run again or deleted, and the lines below and the link follow", async (page) => {
  await enterAll(page, ["k = 1", "p = draw(^)", "k = k + 1", "oops", "[k, count(tikz(p)) > 0]"]);
  const [draft, box] = [page.getByLabel("Line to run"), page.getByLabel("Line being edited")];
  await draft.fill("my draft");
  await line(page, 2).locator(".input").click();
  await box.fill("k = 99");
  await box.press("Escape");
  await line(page, 2).getByLabel("Edit this line").click();
  assert.equal(await box.inputValue(), "k = k + 1");
  await box.fill("k = k + 10");
  await box.press("Enter");
  await page.getByText("[11, true]").waitFor();
  assert.equal(await draft.inputValue(), "my draft");

  const runs = await watchRuns(page);
  await line(page, 3).getByLabel("Delete this line").dblclick();
  await page.getByText("Deleted.").waitFor();
  assert.deepEqual([await settled(page), await runs()], [["[11, true]"], []]);
  assert.doesNotMatch(page.url(), /oops/);

  await page.getByLabel("Style").selectOption("unicode");
  await line(page, 2).getByLabel("Run this line again").click();
  await page.waitForURL(/unicode/);
  assert.deepEqual(await settled(page), ["[11, true]"]);
  await line(page, 2).getByLabel("Delete this line").click();
  await page.getByText("[1, true]").waitFor();
  await page.goBack();
  await page.getByText("[11, true]").waitFor();
});

pageTest("a line can be mended or deleted while it runs", async (page) => {
  await enter(page, "k = 3");
  await enter(page, RUNAWAY);
  await enter(page, RUNAWAY);
  await line(page, 1).getByLabel("Delete this line").click();
  await page.getByText("Deleted.").waitFor();
  await line(page, 1).getByLabel("Edit this line").click();
  await page.getByLabel("Line being edited").fill("domineering(k, k)");
  await page.keyboard.press("Enter");
  assert.deepEqual(await settled(page), ["{1|-1}"]);
});

pageTest("a value that is too deep to write down is still a variable", async (page) => {
  await enterAll(page, ["f(n) = if n == 0 then nim(1) else {f(n - 1)|-n}", "deep = f(30000)"]);
  assert.equal(await evaluate(page, "count([deep])"), "1");
});

pageTest("Explore hands over a position with the definitions that it was made by", async (page) => {
  const rules = "ruleset s(n) = {[s(n - 1) for k in [1] if n > 0] | }";
  await enterAll(page, [rules, "p = s(2)", "p + nim(1)", "ruleset s(n) = *", "{1|0}"]);
  const heard = await page.evaluateHandle(() => {
    /** @type {unknown[]} */
    const details = [];
    document.addEventListener("explore", (event) => details.push(/** @type {CustomEvent} */ (event).detail));
    return details;
  });
  await page.locator("#lines").getByRole("button", { name: "Explore" }).click();
  assert.deepEqual(await heard.jsonValue(), [{ expression: "s(2) + nim(1)", script: `${rules}\n` }]);
});

pageTest("a variable that holds moves keeps their words when a later line runs again", async (page) => {
  await enterAll(page, ["m = winning_moves(nim(1, 3))", "k = 0", "move_words(m[k])"]);
  const before = await page.locator(".value").elementHandle();
  await line(page, 1).getByLabel("Run this line again").click();
  await before.waitForElementState("hidden");
  assert.deepEqual(await settled(page), ["take 2 from heap 2"]);
});

pageTest("the arrows move about a wrapped line that is being edited", async (page) => {
  const text = Array(80).fill("1").join(" + ");
  await enterAll(page, [text]);
  await line(page, 0).getByLabel("Edit this line").click();
  await page.keyboard.press("ArrowUp");
  const place = await page.getByLabel("Line being edited").evaluate((/** @type {HTMLTextAreaElement} */ box) => box.selectionStart);
  assert(place > 0 && place < text.length);
});
