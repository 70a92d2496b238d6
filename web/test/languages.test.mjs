// The page has no list of languages, so these tests take whichever the engine has.
import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { SCREENS, visit } from "./browser.mjs";
import { corpus, KILLER, linkTo } from "./site.mjs";

const CODES = readdirSync("../techniques").filter((code) => existsSync(`../techniques/${code}/web.ftl`));

visit("the browser's language is chosen, and every one is offered", SCREENS.desktop, async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: window.name.split(",") }));
  await page.goto("#course");
  for (const [wanted, lang] of [
    ["de-AT,en", "de"],
    ["fr-FR,ja-JP,en", "ja"],
    ["zh-TW,en-GB", "en"],
    ["zh-TW", "zh-Hans"],
    ["zh-Hans", "zh-Hans"],
    ["zh-CN,en", "zh-Hans"],
    ["fr,*", "en"],
  ]) {
    await page.evaluate((wanted) => Object.assign(window, { name: wanted }) && null, wanted);
    await page.reload();
    await page.locator("select.language").waitFor();
    assert.equal(await page.getAttribute("html", "lang"), lang, wanted);
  }
  const offered = await page.locator(".language option").evaluateAll((all) => all.map(({ value }) => value));
  assert.deepEqual(offered, CODES);
});

/** The parts that are wider than their room, and the controls that break a word in two. */
function misfits() {
  const rooms = document.querySelectorAll(
    "html, header, main, dialog, .panel, .footer, .segments, .tools, .grades > *",
  );
  const spilling = [...rooms].filter((room) => room.scrollWidth > room.clientWidth);
  const breaksWord = (text) =>
    [...text.data.matchAll(/[\p{Script=Latin}]+/gu)].some(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1;
    });
  const broken = [...document.querySelectorAll(".button, .segments > *")].filter((control) =>
    [...control.childNodes].some((node) => node instanceof Text && breaksWord(node)),
  );
  return [...spilling, ...broken].map((part) => `${part.className}: ${part.textContent.slice(0, 60)}`);
}

for (const locale of CODES.filter((code) => code !== "en")) {
  visit(`every screen fits a small phone in ${locale}`, { ...SCREENS.phone, locale }, async ({ page, press }) => {
    const found = [];
    const look = async (part) => {
      await page.locator(part).first().waitFor();
      found.push(...(await page.evaluate(misfits)));
    };
    const [puzzle] = corpus("hard");
    for (const [address, part, ...presses] of [
      [linkTo(KILLER), ".keypad", [".hinting", ".hint .primary"]],
      [`${linkTo(puzzle, "analyse")}&step=1`, ".current", [".techniques", ".switches"]],
      [`${linkTo(puzzle, "steps")}&at=${puzzle}`, ".current", ["header > button", "dialog"]],
      ["#learn?technique=aic", ".follow", [".follow", ".chain-bar"]],
      ["#practice?technique=pointing&seed=1", ".keypad"],
      ["#course", ".units"],
      [
        "#new",
        ".games li",
        [".fields > button", ".tally"],
        [".segments > :nth-child(2)", ".tally"],
        [".segments > :nth-child(4)", ".clue-fields"],
      ],
    ]) {
      await page.goto(address);
      await look(part);
      for (const [control, shown] of presses) {
        await press(page.locator(control));
        await look(shown);
      }
      await page.keyboard.press("Escape");
    }
    assert.deepEqual([...new Set(found)], []);
  });
}
