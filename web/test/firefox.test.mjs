// Playwright drives only its own build of Firefox, so Debian's is driven by Puppeteer.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { linkTo, onPath, PUZZLE, serve } from "./site.mjs";

test("Firefox draws the board, takes a digit and gives a hint", async (context) => {
  const site = await serve();
  context.after(site.close);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(site.url + linkTo(PUZZLE));
  await page.locator("[data-cell=r1c2]").click();
  await page.keyboard.type("9");
  await page.waitForSelector(".wrong [data-pen=filled] text");
  await page.keyboard.type("h");
  const hint = await page.waitForSelector(".hint > p");
  assert.match(await hint.evaluate((words) => words.textContent), /The 9 in r1c2 is wrong/);
});
