// Keeping a worksheet and its results: links, files, the clipboard and the browser's history.

import assert from "node:assert/strict";
import { download, enter, enterAll, evaluate, pageTest, settled, url } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** @param {Page} page @param {string} name */
const button = (page, name) => page.locator("#worksheet").getByRole("button", { name, exact: true });

/** @param {Page} page @param {string} name @param {Buffer} buffer */
const openFile = (page, name, buffer) => page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer });

/** Opens a link in another tab. @param {Page} page @param {string} link */
async function visit(page, link) {
  const other = await page.context().newPage();
  await other.goto(link);
  return other;
}

pageTest("Back brings the worksheet back after a double click on Clear", async (page) => {
  await enterAll(page, ["1 + 1"]);
  await button(page, "Clear").dblclick();
  assert.equal(await page.locator(".result").count(), 0);
  await page.goBack();
  assert.equal(await page.locator(".value").textContent(), "2");
});

// People hold links like this one. Never change it.
const VERSION_2 = "#v=2&length=43&run=g+%3D+%7B2%7C0%7D&style=latex&run=g%2B%5E&look=thermograph";

pageTest(
  "a version 2 link opens, and so does one whose ampersands were escaped",
  async (page) => {
    await page.getByAltText("the thermograph of {2^|^}").waitFor();
    assert.equal(await page.locator("#notice").textContent(), "");
    await page.goto(`${url}#v=1&amp;run=g%3D2&amp;amp;run=%22%26amp%3B%22&amp;run=g`);
    await page.locator(".input").nth(2).waitFor();
    assert.deepEqual(await settled(page), ["&amp;", "2"]);
    await page.goto(`${url}#v=1&run=3&rnu=4`);
    await page.getByText("Part of this link could not be read").waitFor();
  },
  { fragment: VERSION_2 },
);

pageTest(
  "a long link comes with a warning, and one that was cut short says so and runs no part of a line",
  async (page) => {
    await enterAll(page, [`1 # ${"x".repeat(2000)}`, "12345"]);
    await button(page, "Copy link").click();
    await page.getByText("some programs cut such a link").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const other = await visit(page, link.slice(0, link.lastIndexOf("12345") + 3));
    await other.getByText("This link has been cut short").waitFor();
    assert.deepEqual(await settled(other), ["1"]);
  },
  CLIPBOARD,
);

pageTest("a worksheet that is too long for a link says so, and is not lost on reload", async (page) => {
  // Each sign takes nine characters in a link.
  await openFile(page, "long.cgt", Buffer.from(`5 # ${"↑↓ ".repeat(54_000)}`));
  await page.locator("#notice").getByText("too long for a link").waitFor();
  await button(page, "Copy link").click();
  await page.locator("#sheet-status").getByText("too long for a link").waitFor();
  await page.reload();
  assert.deepEqual(await settled(page), ["5"]);
  await (await visit(page, page.url())).getByText("This link holds no lines").waitFor();
});

pageTest("a worksheet is saved and opened as a script", async (page) => {
  await enterAll(page, ["f(n) = {n |\n  -n}", "{1|", "f(2) # ±2"]);
  const { name, bytes } = await download(button(page, "Save"));
  assert.deepEqual([name, bytes.toString()], ["worksheet.cgt", "f(n) = {n |\n  -n}\n# {1|\nf(2) # ±2\n"]);

  await button(page, "Clear").click();
  await openFile(page, "windows.cgt", Buffer.from(`\ufeff${bytes.toString().replaceAll("\n", "\r\n")}`, "utf16le"));
  await page.getByText("Opened windows.cgt.").waitFor();
  assert.deepEqual(await settled(page), ["{2|-2}"]);
  await openFile(page, "<b>photo</b>.cgt", Buffer.from([137, 80, 78, 71, 0, 0, 0]));
  await page.getByText("<b>photo</b>.cgt could not be opened: it is not a text file.").waitFor();
  assert.deepEqual(await settled(page), ["{2|-2}"]);
});

pageTest(
  "a value and TikZ are copied, and a picture is saved as SVG and PNG",
  async (page) => {
    const copied = async (/** @type {string} */ name) => {
      await button(page, name).click();
      return page.evaluate(() => navigator.clipboard.readText());
    };
    await enterAll(page, ["{1|-1} + *", "draw(^)"]);
    assert.equal(await copied("Copy"), "{1*|-1*}");
    assert.match(await copied("Copy TikZ"), /\\begin\{tikzpicture\}[^]*\\end\{tikzpicture\}/);

    const svg = (await download(button(page, "Save as SVG"))).bytes.toString();
    const png = (await download(button(page, "Save as PNG"))).bytes;
    assert.equal(png.toString("latin1", 1, 4), "PNG");
    assert.equal(png.readUInt32BE(16), 2 * Number(/^<svg .*? width="(\d+)"/.exec(svg)?.[1]));
    const darkest = await page.evaluate(async (bytes) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      pen?.drawImage(bitmap, 0, 0);
      return pen?.getImageData(0, 0, bitmap.width, bitmap.height).data.reduce((a, b) => Math.min(a, b));
    }, [...png]);
    assert(darkest !== undefined && darkest < 100 && png.length > 2000);
  },
  CLIPBOARD,
);

pageTest("a result or a printout that is cut short is saved whole", async (page) => {
  const numbers = Array.from({ length: 5000 }, (_, place) => place + 1);
  await enterAll(page, ["1..5000", "[print(n) for n in 1..5000]", "0"]);
  assert.equal((await download(button(page, "Save all").first())).bytes.toString(), `[${numbers.join(", ")}]\n`);
  assert.equal((await download(button(page, "Save all").last())).bytes.toString(), `${numbers.join("\n")}\n`);
});

pageTest("the style is remembered", async (page) => {
  await page.getByLabel("Style").selectOption("compact");
  await page.reload();
  await settled(page);
  assert.equal(await evaluate(page, "{1|-1}"), "+-1");
});

pageTest("the worksheet and the explorer leave each other's share of the link alone", async (page) => {
  await enter(page, "1");
  await page.evaluate(`import("./link.js").then((link) => link.setExplorerFields(new URLSearchParams("x.note=a")))`);
  await enter(page, "2");
  assert.equal(new URL(page.url()).hash, "#v=2&run=1&run=2&x.note=a");
});
