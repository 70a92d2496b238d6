// A long page, used as a reader uses it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open } from "./browser.mjs";
import { project, sample, tesuji } from "./tesuji.mjs";

const expert = readFileSync(project("corpus/expert.txt"), "utf8").split("\n");
const twenty = tesuji("solve --format html", expert.slice(0, 20).join("\n"));
const three = tesuji("solve --format html", expert.slice(0, 3).join("\n"));
const current = (page) => page.locator(".current").getAttribute("id");
const box = (page, selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((element) => element.getBoundingClientRect().toJSON());
/** Waits until an element stands at the top of a page that is not in the player. */
const atTop = (page, id) =>
  page.waitForFunction(
    (id) =>
      !document.querySelector(".playing") && Math.abs(document.getElementById(id).getBoundingClientRect().top) < 40,
    id,
    { timeout: 10000 },
  );
const longestStep = (page) =>
  page
    .locator("article > .step")
    .evaluateAll((steps) => steps.sort((a, b) => b.textContent.length - a.textContent.length)[0].id);

test("twenty expert puzzles are a light page, whose links and repeated boards all lead somewhere", async () => {
  const page = await open(twenty, { javaScriptEnabled: false });
  assert.ok(Buffer.byteLength(twenty) < 2_050_000, `${Buffer.byteLength(twenty)} bytes`);
  assert.ok((await page.locator("*").count()) < 40_000);
  const ids = [...twenty.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
  assert.equal(new Set(ids).size, ids.length);
  assert.deepEqual(
    [...twenty.matchAll(/ href="#([^"]+)"/g)].map(([, id]) => id).filter((id) => !ids.includes(id)),
    [],
  );
  assert.equal(await page.locator(".step:not(:has(> svg))").count(), 0);
});

test("a repeated board shows the digits of its own step", async () => {
  const page = await open(tesuji("solve --format html", expert[0]));
  const digits = (svg) => {
    const count = (group) =>
      [...group.querySelectorAll(".given, .filled")].reduce((sum, text) => sum + text.textContent.length, 0) +
      [...group.querySelectorAll("use")].reduce(
        (sum, use) => sum + count(document.querySelector(use.getAttribute("href"))),
        0,
      );
    return [count(svg), svg.querySelectorAll(".placed, .ring").length];
  };
  let filled = expert[0].slice(0, 81).replace(/[.0]/g, "").length;
  for (const svg of await page.locator(".step > svg").all()) {
    const [shown, placed] = await svg.evaluate(digits);
    assert.equal(shown, filled);
    filled += placed;
  }
  assert.equal(filled, 81);
});

test("titles tell puzzles apart, and statuses are in the page's language", async () => {
  const title = (html) => /<title>(.*)<\/title>/.exec(html)[1];
  assert.equal(
    new Set([three, ...expert.slice(0, 3).map((puzzle) => tesuji("solve --format html", puzzle))].map(title)).size,
    4,
  );
  const page = await open(tesuji("solve --format html --lang ja", `${".".repeat(81)}\n11${".".repeat(79)}\n`));
  assert.deepEqual(await page.locator(".index .faint").allInnerTexts(), ["複数解", "数字の重複"]);
});

test("the crux and cited steps are links, and Back returns from them", async () => {
  const page = await open(three);
  await page.locator('#puzzle-2 .opening a[href*="step"]').first().click();
  const crux = await page.locator("#puzzle-2 .step:has(mark)").getAttribute("id");
  await atTop(page, crux);
  const citing = await page.locator('#puzzle-2 .step:has(p a[href*="step"])').first().getAttribute("id");
  await page.goto(`${page.url().split("#")[0]}#${citing}`);
  await page.click("#mode");
  const link = page.locator('.current p a[href*="step"]').first();
  const cited = (await link.getAttribute("href")).slice(1);
  await link.click();
  await page.waitForSelector(`#${cited}.current`);
  await page.goBack();
  await page.waitForSelector(`#${citing}.current`);
});

test("Previous and Next stay in their puzzle, and Enter keeps the focus", async () => {
  const page = await open(three, { hash: "#puzzle-2-step-1" });
  await page.keyboard.press("ArrowLeft");
  assert.equal(await current(page), "puzzle-2-step-1");
  const count = await page.locator("#puzzle-2 .step").count();
  await page.focus("#next");
  for (let press = 0; press < count + 2; press++) await page.keyboard.press("Enter");
  assert.deepEqual(
    [await current(page), await page.evaluate(() => document.activeElement.id)],
    [`puzzle-2-step-${count}`, "next"],
  );
});

test("Step through starts where the reader is", async () => {
  const page = await open(twenty);
  await page.locator("#puzzle-17").evaluate((article) => scrollBy(0, article.getBoundingClientRect().top - 200));
  await page.click("#mode");
  assert.equal(await current(page), "puzzle-17-step-1");
  await page.click("#mode");
  const later = page.locator("#puzzle-4 > .step").last();
  await later.evaluate((step) => step.scrollIntoView());
  await page.click("#mode");
  assert.equal(await current(page), await later.getAttribute("id"));
});

test("Back, a puzzle's address and the index link all leave the player for the right place", async () => {
  const page = await open(three);
  await page.click('.index a[href="#puzzle-2"]');
  for (let step = 0; step < 9; step++) await page.click("#next");
  await page.goBack();
  await atTop(page, "puzzle-2");
  await page.click("#next");
  await page.evaluate(() => (location.hash = "#puzzle-3"));
  await atTop(page, "puzzle-3");
  await page.click("#next");
  await page.click('#player a[href="#index"]');
  await atTop(page, "index");
});

test("the key comes first, shows every mark, and opens over a step", async () => {
  const page = await open(three, { hash: "#puzzle-3-step-2" });
  assert.ok(three.indexOf('id="key"') < three.indexOf("<article"));
  await page.click("#help");
  assert.ok((await page.isVisible(".key .house")) && (await page.isVisible("#puzzle-3-step-2")));
  const handbook = await open(tesuji("techniques --format html"));
  const marks = (within, selector) =>
    within.locator(selector).evaluateAll((all) => all.map((mark) => mark.getAttribute("class")));
  // The clues on a variant's board are explained by the rules beside it, and the step's marks by the key.
  const scenes = handbook.locator(".scene");
  const statesRules = /This example is from a \S+ variant\. Each row/;
  const clues = "svg > g[id] > *, [class^=wash-]";
  const used = new Set([
    ...(await marks(scenes.filter({ hasNotText: statesRules }), "svg [class]")),
    ...(await marks(scenes.filter({ hasText: statesRules }), `svg [class]:not(${clues})`)),
  ]);
  const explained = new Set(await marks(handbook, ".key svg [class]"));
  assert.deepEqual([...used].filter((mark) => !explained.has(mark)).sort(), [
    "axis",
    "frame",
    "small",
    "thick",
    "thin",
  ]);
  assert.match(await handbook.locator("#als-xz > svg .letter").textContent(), /^(?=.*A)(?=.*B)[AB]+$/);
});

test("on a phone the picture stays beside a long step's words, and the bar fits", async () => {
  for (const language of ["en", "ja"]) {
    const html = tesuji(`solve --format html --lang ${language}`, `${sample("extreme")}\n${sample("easy")}`);
    for (const [width, height] of [
      [320, 568],
      [360, 700],
      [844, 390],
    ]) {
      const page = await open(html, { viewport: { width, height } });
      await page.evaluate((id) => document.getElementById(id).scrollIntoView(), await longestStep(page));
      await page.click("#mode");
      for (const scroll of [0, 150]) {
        await page.evaluate((top) => scrollTo(0, top), scroll);
        const [picture, bar] = [await box(page, ".current > svg"), await box(page, "#player")];
        assert.ok(
          picture.top >= 0 && picture.bottom <= bar.top && picture.height > 260,
          `${width}x${height}: ${JSON.stringify(picture)}`,
        );
      }
      const fits = (all) =>
        all.every((each) => {
          const { left, right } = each.getBoundingClientRect();
          return left >= 0 && right <= innerWidth && each.scrollWidth <= each.offsetWidth + 1;
        });
      assert.ok(await page.locator("#player > *").evaluateAll(fits), `${language} at ${width}`);
      await page.close();
    }
  }
});

test("a struck candidate can be read on every mark, in the light and in the dark", async () => {
  const withEveryMark = tesuji("techniques case-analysis xy-chain --format html");
  for (const colorScheme of ["light", "dark"]) {
    const page = await open(withEveryMark, { colorScheme });
    const luminance = async (selector) => {
      const fill = await page
        .locator(selector)
        .first()
        .evaluate((mark) => getComputedStyle(mark).fill);
      const [r, g, b] = fill.match(/\d+/g).map((level) => ((level / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    for (const mark of ["contrasted", "marked", "assumed", "changed"]) {
      const ratio = (await luminance("text.red")) / (await luminance(`path.${mark}`));
      assert.ok(Math.max(ratio, 1 / ratio) >= 4.5, `${mark} in the ${colorScheme}: ${ratio}`);
    }
  }
});

test("Back returns to the step that was being read", async () => {
  const page = await open(tesuji("solve --format html", expert[1]));
  const id = await page.locator("article > .step").nth(3).getAttribute("id");
  await page.locator(`#${id}`).evaluate((step) => step.scrollIntoView());
  await page.keyboard.press("ArrowRight");
  assert.equal(await current(page), id);
  await page.keyboard.press("ArrowRight");
  await page.goBack();
  await atTop(page, id);
});

test("a defined word shows its meaning in place, and the player stays", async () => {
  const id = await (await open(three)).locator("#puzzle-2 .step:has(.term)").first().getAttribute("id");
  const page = await open(three, { hash: `#${id}` });
  const term = page.locator(".current .term").first();
  await term.click();
  assert.equal(await current(page), id);
  const definition = await page.locator(await term.getAttribute("href")).textContent();
  assert.equal(await page.locator(".current .meaning").innerText(), definition);
  await term.click();
  assert.equal(await page.locator(".meaning").count(), 0);
});

test("a puzzle without steps plays nothing, and the first puzzle's steps have its number too", async () => {
  const html = tesuji("solve --format html", `${expert[0]}\n${`${".".repeat(81)}\n`.repeat(9)}`);
  const page = await open(html, { hash: "#puzzle-10" });
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator(".current").count(), 0);
  assert.equal(await current(await open(html, { hash: "#puzzle-1-step-12" })), "step-12");
});

test("an easy puzzle shows rays beside its first moves, and its key has no other marks", async () => {
  const page = await open(tesuji("solve --format html", sample("easy")));
  assert.ok(await page.locator(".run .ray").first().isVisible());
  const counts = [".key .ray", ".key .cover", ".key .assumed"].map((mark) => page.locator(mark).count());
  assert.deepEqual(await Promise.all(counts), [1, 0, 0]);
});

test("the handbook has chapters, and each lesson leads back to the index", async () => {
  const page = await open(tesuji("techniques x-wing pointing innies --format html"));
  const chapters = await page.locator("#index h2").allInnerTexts();
  assert.deepEqual(chapters, ["Medium techniques", "Hard techniques", "Killer sudoku"]);
  assert.match(await page.locator("#innies").innerText(), /This example is from a \d×\d killer/);
  await page.click('#x-wing a[href="#index"]');
  assert.ok((await box(page, "#index")).top >= -1);
});

test("a report shows empty rating bands", async () => {
  const page = await open(tesuji("report --no-minutes --format html", `${sample("easy")}\n${expert[1]}\n`));
  const counts = await page.locator('.chart:has(caption:text("Ratings")) tbody td:nth-of-type(1)').allInnerTexts();
  assert.deepEqual([counts[0], counts[1], counts.at(-1)], ["1", "0", "1"]);
});
