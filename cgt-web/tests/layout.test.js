// How the page looks, and whether everyone can use it.

import assert from "node:assert/strict";
import { enter, enterAll, pageTest, settled, violations } from "./browser.js";

const PHONE = { viewport: { width: 360, height: 640 } };

/** @param {import("playwright-core").Locator} part */
async function boxOf(part) {
  const box = await part.boundingBox();
  assert(box);
  return { ...box, bottom: box.y + box.height };
}

pageTest("positions are shown as boards, and values as the books print them", async (page) => {
  await enterAll(page, ["domineering(2, 3) + nim(2)", "moves(nim(3), left)", "3/4 + tiny(2)"]);
  await page.locator("#lines").getByAltText(/^domineering.* \+ nim\(2\)$/).waitFor();
  assert.equal(await page.locator(".result").nth(1).locator("img").count(), 3);
  const book = page.locator("#lines .book").last();
  const [top, bottom] = await Promise.all(["3", "4"].map((digit) => boxOf(book.getByText(digit))));
  assert(top && bottom && top.bottom <= bottom.y + 1);
  assert.equal(await book.locator("sub").textContent(), "2");
});

pageTest(
  "on a phone the box grows with a wrapped line, help opens at its start, and a wide picture is scrolled",
  async (page) => {
    const box = page.getByLabel("Line to run");
    const { height } = await boxOf(box);
    await box.fill("1 + ".repeat(15));
    assert((await boxOf(box)).height > 2 * height);
    assert(await box.evaluate((area) => area.scrollHeight <= area.clientHeight));

    await enterAll(page, ["help cool", "help"]);
    assert.equal((await boxOf(box)).height, height);
    const [list, last] = [await boxOf(page.locator("#lines")), await boxOf(page.locator("#lines > li").last())];
    assert(last.height > list.height && Math.abs(last.y - list.y) < 2);
    // One paragraph, with none of the terminal's line breaks in it.
    assert.doesNotMatch((await page.locator(".help p").first().textContent()) ?? "", /^.{0,100}$|\n/);

    const image = (await enter(page, 'draw(nim_sequence("0.77", 100))')).locator("img");
    const scale = await image.evaluate((/** @type {HTMLImageElement} */ img) =>
      img.decode().then(() => img.clientWidth / img.naturalWidth),
    );
    assert(scale > 0.69 && (await boxOf(image)).width > list.width);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
  PHONE,
);

pageTest(
  "the completion menu stays on a short screen",
  async (page) => {
    await enterAll(page, ["1", "2"]);
    await page.getByLabel("Line to run").pressSequentially("is_");
    const words = page.locator("#worksheet").getByRole("listbox").getByRole("option");
    await words.last().waitFor();
    await page.keyboard.press("ArrowUp");
    for (const part of [page.locator("#worksheet").getByRole("listbox"), words.last()]) {
      const { y, bottom } = await boxOf(part);
      assert(y >= 0 && bottom <= 240, `${String(y)} to ${String(bottom)}`);
    }
  },
  { viewport: { width: 640, height: 240 } },
);

/** Every kind of output. */
const LINES = ["nim(1, 2) + 1/2", "[[1, ^], [2, *]]", "print(3*5)", "oops", "help cool"];
const EVERYTHING = ["#v=2&stopped=1&run=%5E&look=thermograph", ...LINES.map(encodeURIComponent)].join("&run=");

pageTest(
  "axe-core finds no fault in the whole page, wide or narrow, light or dark",
  async (page) => {
    await settled(page);
    // Contrast is checked only in what is not scrolled out of sight.
    await page.locator("#lines").evaluate((list) => (list.style.maxHeight = "none"));
    await page.getByLabel("Edit this line").first().click();
    await page.getByLabel("Line to run").pressSequentially("tempe");
    await page.getByRole("option", { name: "temperature" }).waitFor();
    await page.keyboard.press("ArrowDown");
    assert.deepEqual(await violations(page), []);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize(PHONE.viewport);
    assert.deepEqual(await violations(page), []);
  },
  { fragment: EVERYTHING, colorScheme: "light" },
);
