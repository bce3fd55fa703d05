import assert from "node:assert/strict";
import { enter, pageTest, url, violations } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

/** The options of a test that starts at a link to the explorer. @param {string} position @param {Record<string, string>} more */
function at(position, more = {}) {
  const fields = Object.entries({ position, ...more }).map(([name, value]) => [`x.${name}`, value]);
  return { fragment: `#${String(new URLSearchParams([["v", "2"], ...fields]))}` };
}

/** @param {Page} page @param {string} name */
const control = (page, name) => page.locator("#explorer").getByRole("button", { name, exact: true });
/** @param {Page} page @param {string | RegExp} name */
const thing = (page, name) => page.locator("#x-board").getByRole("button", { name });
/** @param {Page} page @param {string | RegExp} text */
const said = (page, text) => page.locator("#explorer").getByText(text).filter({ visible: true }).first().waitFor();
/** @param {Page} page */
const settled = (page) => page.locator("#explorer[aria-busy=false]").waitFor();
/** @param {Page} page */
const moves = (page) => page.locator("#x-log li").allTextContents();

/** @param {Page} page */
async function position(page) {
  await settled(page);
  return page.locator("#x-expression").inputValue();
}

/** @param {Page} page @param {string} name */
async function choose(page, name) {
  await page.locator("#x-games").selectOption(name);
  await settled(page);
}

/** @param {Page} page @param {string} expression */
async function open(page, expression) {
  await page.locator("#x-expression").fill(expression);
  await page.keyboard.press("Enter");
  await settled(page);
}

/**
 * A test with no pause before a reply and no limit on solving, so that the machine's speed changes no result.
 * @type {typeof pageTest}
 */
function explorerTest(name, body, { fragment = "", ...options } = {}) {
  const prepare = async (/** @type {string} */ hash) => {
    const original = setTimeout.bind(window);
    const scaled = (/** @type {() => void} */ action, delay = 0) => original(action, delay >= 3000 ? 600_000 : delay > 1000 ? 0 : delay);
    Object.assign(window, { setTimeout: scaled });
    if (!hash) return;
    location.hash = hash;
    await new Promise((resolve) => {
      addEventListener("hashchange", resolve);
    });
  };
  const prepared = async (/** @type {Page} */ page) => {
    await page.evaluate(prepare, fragment);
    await settled(page);
    await body(page);
  };
  pageTest(name, prepared, options);
}

/** Clicks what each hint rings until the game ends, and gives the ending. @param {Page} page */
async function followHints(page) {
  for (;;) {
    await settled(page);
    const text = await page.locator("#x-status strong").getByText(/Your move\.|no move/).textContent();
    if (text !== "Your move.") return text;
    const count = (await moves(page)).length;
    await control(page, "Hint").click();
    const hint = await page.locator("#x-status strong").getByText(/^You can win/).textContent();
    while ((await moves(page)).length === count) {
      assert.equal(await page.locator(".thing.advised").count(), 1);
      await page.locator(".thing.advised").click();
      await settled(page);
    }
    assert.equal((await moves(page))[count], hint?.replace(/^You can win(.*)\.$/, "You$1"));
  }
}

explorerTest("a hint rings one thing, and clicking it plays the hinted move and wins", async (page) => {
  for (const expression of ["domineering(4, 4)", "subtraction([1, 2, 3], 19)", 'hackenbush("BRRB")', 'amazons("x..|..o")']) {
    await open(page, expression);
    assert.equal(await followHints(page), "The computer has no move. You win!", expression);
  }
});

explorerTest("either side is played in misère play, and the computer can start", async (page) => {
  await open(page, "nim(2, 2)");
  await page.getByLabel("Misère").check();
  await said(page, "Genus: 0^02");
  await page.getByLabel("You play").selectOption("Right");
  assert.equal(await followHints(page), "You have no move. You win!");
  assert.match((await moves(page))[0] ?? "", /^Computer/);
});

pageTest("the balanced columns are shown before the reply, stay after it, and can be gone back to", async (page) => {
  await said(page, "The 1s column is odd.");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await thing(page, "take 1 from heap 3").click();
  await said(page, "Every column is even.");
  await page.clock.runFor(1400);
  assert.deepEqual(await moves(page), ["You: take 1 from heap 3"]);
  await page.clock.runFor(200);
  await said(page, "After your move, before the reply: Every column is even.");
  await control(page, "You: take 1 from heap 3").click();
  await said(page, "This is an earlier position.");
  assert.deepEqual(await page.locator(".heap .label").allTextContents(), ["heap 1: 3", "heap 2: 5", "heap 3: 6"]);
  assert.equal((await moves(page)).length, 2);
  await control(page, "Undo").click();
  await said(page, "heap 3: 7");
});

explorerTest(
  "each move shows its value on a labelled board, and the winning ones are marked",
  async (page) => {
    await thing(page, "vertical domino at c1 → ±1").first().waitFor();
    await thing(page, "vertical domino at b1 → 2, wins").first().waitFor();
    assert.deepEqual(await page.locator("#x-board .badge").evaluateAll((all) => all.map((badge) => badge.dataset.text)), ["±1", "✓2", "±1"]);
    assert.deepEqual(await page.locator("#x-board .label").allTextContents(), ["", "a", "b", "c", "1", "2"]);
    await thing(page, "at b1").first().click();
    await said(page, "Right has no move. Left wins.");
    assert.equal(await page.locator(".covered.blue").count(), 2);
  },
  at("domineering(2, 3)", { values: "1" }),
);

explorerTest(
  "the value, the winner and the thermograph follow edits of a board, which can be undone",
  async (page) => {
    await page.getByAltText("the thermograph of {1|-1}").waitFor();
    await said(page, "Whoever moves first wins.");
    await thing(page, "b2, empty").click();
    await page.getByAltText("the thermograph of *").waitFor();
    await control(page, "Remove column").click();
    await said(page, "Value: 1");
    await said(page, "Whoever starts, Left wins.");
    await control(page, "Remove column").click();
    await said(page, "A board keeps at least one row and one column.");
    await control(page, "Undo").click();
    assert.equal(await position(page), 'domineering("..|.#")');
  },
  at("domineering(2, 2)", { edit: "1" }),
);

explorerTest(
  "edges are drawn and coloured, in a graph and in Hackenbush",
  async (page) => {
    for (const name of ["vertex 0", "vertex 2"]) await thing(page, name).click();
    assert.equal(await position(page), 'snort("0-1 0-2 1-2")');
    await open(page, 'hackenbush("BR")');
    for (const name of ["the ground", "joint 2", "blue edge 0-2"]) await thing(page, name).click();
    assert.equal(await position(page), 'hackenbush("0-1:B 1-2:R 0-2:R")');
  },
  at('snort("0-1 1-2")', { edit: "1" }),
);

explorerTest("nobody moves or wins while a stalk is built, and Remove edge spares the stalk before", async (page) => {
  await choose(page, "Hackenbush");
  await page.getByLabel("Edit", { exact: true }).check();
  await page.getByLabel("To move").selectOption("Right");
  await control(page, "New stalk").click();
  await control(page, "Remove edge").click();
  await said(page, "This part has no edge to remove.");
  await control(page, "Add red").click();
  await said(page, "Value: 3/8 + −1 = −5/8");
  assert.equal(await position(page), 'hackenbush("BRRB") + hackenbush("R")');
  assert.deepEqual(await moves(page), []);
  assert.doesNotMatch((await page.locator("#x-status").textContent()) ?? "", /omputer|win/);
  await page.getByLabel("Edit", { exact: true }).uncheck();
  await said(page, /^Computer: /);
});

explorerTest(
  "on a phone the buttons stay under the finger, targets are large, and heaps are apart",
  async (page) => {
    await open(page, "nim(9, 15)");
    const heaps = await page.locator(".heap").evaluateAll((all) => all.map((heap) => [heap.getBoundingClientRect().top, heap.getBoundingClientRect().bottom]));
    assert((heaps[0]?.[1] ?? NaN) < (heaps[1]?.[0] ?? NaN));
    for (const name of ["Nim", "Matches", "Domineering", "Snort", "A sum", "Hackenbush"]) {
      await choose(page, name);
      const sides = await page.locator("#explorer button:visible").evaluateAll((all) => all.flatMap((it) => [it.getBoundingClientRect().width, it.getBoundingClientRect().height]));
      assert(Math.min(...sides) > 43.9, name);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, name);
    }
    await page.getByLabel("Edit", { exact: true }).check();
    await said(page, "Value: 3/8");
    await control(page, "Remove edge").evaluate((button) => {
      button.scrollIntoView();
    });
    const box = await control(page, "Remove edge").boundingBox();
    assert(box);
    for (const stalk of ["BRR", "BR", "B", ""]) {
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await page.waitForFunction((text) => location.hash.includes(text), `%22${stalk}%22`);
      await page.locator("#x-analysis:not(.stale)").waitFor();
      assert.deepEqual(await control(page, "Remove edge").boundingBox(), box);
    }
  },
  PHONE,
);

explorerTest("a game survives a reload and a look at another, and its link opens it elsewhere", async (page) => {
  await thing(page, "take 7 from heap 3").click();
  await said(page, "Computer: take 2 from heap 2");
  const [played, link] = [await moves(page), page.url()];
  await choose(page, "Matches");
  await page.reload();
  assert.equal(await position(page), "subtraction([1, 2, 3], 21)");
  await choose(page, "Nim");
  assert.deepEqual(await moves(page), played);
  const other = await page.context().newPage();
  await other.goto(link);
  await settled(other);
  assert.deepEqual(await moves(other), played);
});

// People hold links like this one. Never change it.
const VERSION_2 =
  "#v=2&x.position=s%283%29+%2B+nim%282%29&x.name=Lesson&x.script=ruleset+s%28n%29+%3D+impartial%28%5Bs%28k%29+for+k+in+0..n+-+1%5D%29" +
  "&x.left=1%3A+s%281%29&x.right=2%3A+1&x.turn=left&x.computer=right&x.misere=1&x.values=1";

explorerTest(
  "a version 2 link holds definitions, moves and settings, and an illegal move in one is refused",
  async (page) => {
    await thing(page, /in part 2, take 1.*wins/).waitFor();
    assert.deepEqual(await moves(page), ["You: in part 1, move to s(1)", "Computer: in part 2, take 1"]);
    await page.goto(url + at("nim(2)", { left: "5" }).fragment);
    await said(page, "5 is not a legal move.");
    await control(page, "New game").click();
    await said(page, "Left to move.");
  },
  { fragment: VERSION_2 },
);

explorerTest(
  "a game is played by keyboard, and the focus stays plain to see",
  async (page) => {
    const focus = () =>
      page.evaluate(() => {
        const element = document.querySelector("#x-board :focus-visible");
        return element && [element.ariaLabel, getComputedStyle(element).outlineWidth];
      });
    await settled(page);
    await page.locator("#x-board").focus();
    for (const key of ["Tab", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
    assert.deepEqual(await focus(), ["vertical domino at b2", "3px"]);
    await page.keyboard.press("Enter");
    await said(page, "Right to move.");
    assert.deepEqual(await focus(), ["b2, covered by Left", "3px"]);
  },
  at("domineering(3, 3)"),
);

explorerTest(
  "the tree shows all moves or only the best, and is walked with either player moving",
  async (page) => {
    const branches = () => page.locator("#x-branches .visit").allTextContents();
    await page.getByText("Tree of moves").click();
    await said(page, "Right: cut red edge 3 → 2");
    await said(page, "Left: cut blue edge 1 → 0");
    assert.deepEqual((await branches()).slice(1), ["Left: cut blue edge 1 → 0", "Left: cut blue edge 2 → 1", "Right: cut red edge 3 → 2"]);
    await page.getByLabel("Branches").selectOption("best");
    await control(page, "Moves after Left: cut blue edge 2").click();
    await control(page, "Left: cut blue edge 1 → 0").click();
    await said(page, "Right has no move.");
    assert.deepEqual(await moves(page), ["Left: cut blue edge 2", "Left: cut blue edge 1"]);
    assert.equal((await branches()).length, 4);
  },
  at('hackenbush("BBR")'),
);

pageTest(
  "a position that is too large freezes nothing, and the computer says that it guesses",
  async (page) => {
    await said(page, "That was a guess");
    assert.equal(await page.locator(".covered.red").count(), 2);
    await open(page, "1 + 1");
    await said(page, "Value: 1 + 1 = 2");
  },
  at("domineering(11, 11)", { turn: "right", computer: "right" }),
);

explorerTest(
  "a long value can be seen whole",
  async (page) => {
    await said(page, /Value: .*…$/);
    await page.getByText("The whole value").click();
    const whole = (await page.locator("#x-analysis pre").textContent()) ?? "";
    assert(whole.length > 120 && !whole.includes("…"));
  },
  at("{17|{9|0}} + {8|{3|0}} + {5|{1|0}} + {2|0}"),
);

explorerTest("a user's own ruleset is opened from the worksheet, edited and played, and its text stays text", async (page) => {
  for (const line of ['ruleset hop = patterns("x. -> .x", ".o -> o.")', "ruleset named(text) = {0|}"]) await enter(page, line);
  await (await enter(page, 'hop("x..") + named("<b>a b</b>")')).getByRole("button", { name: "Explore" }).click();
  await said(page, 'named("<b>a b</b>")');
  assert.equal(await page.locator("#explorer b").count(), 0);
  await page.getByLabel("Edit", { exact: true }).check();
  for (const name of ["c1, empty", "c1, Left's x"]) await thing(page, name).click();
  assert.equal(await position(page), 'hop("x.o") + named("<b>a b</b>")');
  await page.getByLabel("Edit", { exact: true }).uncheck();
  await thing(page, "x from a1 to b1").click();
  await said(page, "Right has no move. Left wins.");
});

explorerTest("what is typed wrongly is refused, and the game goes on", async (page) => {
  await open(page, "nim(oops)");
  await page.locator("#x-form").getByText(/^Not opened: .*oops/).waitFor();
  await settled(page);
  await page.getByText("Moves", { exact: true }).click();
  await page.getByLabel("Type a move").fill("9 from 1");
  await page.keyboard.press("Enter");
  await said(page, "9 from 1 is not a legal move.");
  assert.equal(await page.getByLabel("Type a move").inputValue(), "9 from 1");
  assert.equal(await page.locator(".counter").count(), 15);
  await choose(page, "Matches");
  assert.deepEqual(await page.locator("#explorer [role=alert]").allTextContents(), ["", ""]);
});

explorerTest("a game that cannot be shown keeps nothing of the one before, and passes no error to the next", async (page) => {
  await page.getByText("Tree of moves").click();
  await said(page, "Left: take 1 from heap 1");
  await page.goto(url + at("omega").fragment);
  await said(page, "This cannot be shown:");
  assert.deepEqual(await page.locator("#x-branches .visit").allTextContents(), ["the start"]);
  assert.equal(await page.locator("#x-games").inputValue(), "");
  await open(page, "nim(oops)");
  await said(page, /^Not opened: .*oops/);
  await open(page, "nim(2)");
  assert.deepEqual(await page.locator("#x-fault, #x-status").allTextContents(), ["", "Left to move."]);
});

explorerTest(
  "ticking a box at an earlier position stays there, and an edit loses neither the later moves nor the first game",
  async (page) => {
    await control(page, "Left: take 1 from heap 1").click();
    await page.getByLabel("Values of moves").check();
    await thing(page, "take 2 from heap 2 → 0, wins").waitFor();
    for (const isEditing of [true, false, true]) await page.getByLabel("Edit", { exact: true }).setChecked(isEditing);
    await control(page, "Add heap").click();
    assert.equal(await position(page), "nim(2, 4, 1)");
    await page.getByLabel("Edit", { exact: true }).uncheck();
    await settled(page);
    assert.equal(await page.locator("#x-games").inputValue(), "nim(3, 4), edited");
    await choose(page, "nim(3, 4)");
    assert.equal((await moves(page)).length, 2);
  },
  at("nim(3, 4)", { left: "1 from 1", right: "1 from 2" }),
);

explorerTest(
  "a graph shows the colours of its edges, and a Go board its prisoners",
  async (page) => {
    await thing(page, "red edge 1-2").waitFor({ state: "attached" });
    assert.deepEqual(await page.locator("#x-board g").evaluateAll((all) => all.map((it) => it.classList[1])), ["blue", "red"]);
    await open(page, 'go("XXXXX|Xo..O|XXXXO")');
    await thing(page, "Black C2").click();
    await said(page, "Prisoners taken: Black 1, White 0");
  },
  at('childish_hackenbush("BR")'),
);

explorerTest("where a ko decides, the page says that it does not know who wins", (page) => said(page, /^Who wins is not known: .* ko/), at('go("XXOO|Xo.O|XXOO|X..O")'));

explorerTest("every game in the list opens with a move to click", async (page) => {
  const names = await page.locator("#x-games option").allTextContents();
  assert(names.length > 10);
  for (const name of names) {
    await choose(page, name);
    assert((await page.locator(".thing.live").count()) > 0, name);
  }
});

explorerTest(
  "axe-core finds no fault in any kind of diagram, in play or in editing, light or dark",
  async (page) => {
    await page.getByText("Tree of moves").click();
    await said(page, "the start →");
    await control(page, "Hint").click();
    await page.locator(".thing.advised").waitFor();
    await page.locator(".badge").first().waitFor();
    assert.deepEqual(await violations(page), []);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.getByLabel("Edit", { exact: true }).check();
    await settled(page);
    assert.deepEqual(await violations(page), []);
  },
  at('clobber("xo") + nim(2) + snort("0-1 1:R") - hackenbush("BG") + 1', { values: "1" }),
);

explorerTest(
  "a move in a heap that is too large to list is hinted at, and typed",
  async (page) => {
    await said(page, "too many moves to list");
    await control(page, "Hint").click();
    await said(page, "You can win: take 999999997 from heap 1.");
    await control(page, "Move").click();
    await said(page, "heap 1: 3");
  },
  at("nim(1000000000, 3)"),
);

explorerTest(
  "where moves start alike, a second click chooses, and Esc forgets the first",
  async (page) => {
    await thing(page, "heap 1, counter 2").click();
    await said(page, "2 moves start so.");
    await page.keyboard.press("Escape");
    assert.equal(await page.locator(".selected").count(), 0);
    await thing(page, "heap 1, counter 2").click();
    await page.locator(".selected").click();
    await said(page, "Left: take 1 from heap 1.");
  },
  at("wythoff(2, 3)"),
);

explorerTest(
  "a Go diagram has its own coordinates, and is played for the score",
  async (page) => {
    await thing(page, "B3, Left's X").waitFor();
    await control(page, "Hint").click();
    await said(page, "Best for the score: Black D2.");
    await page.locator(".points .advised").click();
    await said(page, "Only numbers are left, and the score is 2.");
    await thing(page, "D2, Left's X").waitFor();
  },
  at('go("XXXXX|X...O|XXXXX")'),
);
