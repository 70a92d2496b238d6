import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as tesuji from "tesuji";
import { onEachScreen, SCREENS, visit } from "./browser.mjs";
import { linesOf, linkTo, PUZZLE } from "./site.mjs";

const firstOf = (technique) => linesOf(technique).split(" ")[0];
/** A position whose easiest step is a chain. */
const CHAIN = tesuji.outline("", { of: "example", technique: "aic" }).steps[0].position;

const CHAIN_LINK = `${linkTo(CHAIN, "analyse")}&from=${encodeURIComponent(CHAIN)}`;

/** What the page last put on the clipboard. */
async function watchClipboard(page) {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = async (text) => {
      window.copied = text;
    };
  });
  return () => page.evaluate(() => window.copied);
}

onEachScreen("steps are applied from a pasted position, and copied for a forum", async (user) => {
  const { page, button, link, holds, sees, hasInView, passesAxe } = user;
  const copied = await watchClipboard(page);
  await page.goto("#new");
  await page.getByLabel(/Paste/).fill(CHAIN);
  await button("Analyse");
  await button("Next step");
  await hasInView(".current .prose p");
  await button("Copy for a forum");
  await sees("Copied.");
  const post = tesuji.writeUp(CHAIN, { detail: "forum" }).replace(/; stte\n$/, "");
  assert.ok((await copied()).startsWith(post), await copied());

  await link("Other steps here");
  await hasInView(".group .current .prose p");
  const [{ cell, digit }] = tesuji.steps(CHAIN).steps[0].remove;
  const without = new RegExp(`candidates [^${digit}]+, `);
  await button("Apply");
  await holds(cell, without);
  await sees("Your game is as you left it.");
  await passesAxe();
  await button("Undo");
  await holds(cell, `${digit} marked to remove`);
  await button("Apply");
  await holds(cell, without);
  await page.reload();
  await holds(cell, without);

  await button("Share and more");
  await button("As one line");
  await sees("Copied.");
  const line = await copied();
  assert.ok(
    tesuji
      .board(line)
      .cells.find(({ name }) => name === cell)
      .struck.includes(digit),
  );
  await button("As a grid for a forum");
  await page.waitForFunction(() => window.copied.includes("+---"));
  const candidates = (text) => tesuji.board(text).cells.map(({ candidates }) => candidates);
  assert.deepEqual(candidates((await copied()).split("\n\n")[1]), candidates(line));
  await button("Close");

  await link("Write-up from here");
  await sees(/rated [12]\.\d on the standard scale/);
  await link("Play");
  await page.getByLabel("Candidates").selectOption("auto");
  await holds(cell, new RegExp(`candidates [^,]*${digit}`));
});

onEachScreen("techniques, uniqueness and master are switched", async (user) => {
  const { page, button, press, passesAxe } = user;
  const step = (name) => page.locator(".step .heading", { hasText: name }).first();
  const flip = async (label) => {
    await press(page.getByRole("button", { name: /^Techniques/ }));
    await press(page.getByRole("checkbox", { name: label }));
    await button("Close");
  };
  const loses = async (name) => {
    await step(name).waitFor({ state: "detached" });
    await step("The grid is complete").waitFor();
    assert.equal(await step(name).count(), 0);
  };
  await page.goto(linkTo(firstOf("unique-rectangle"), "analyse"));
  await step("Unique rectangle").waitFor();
  await flip(/^Uniqueness/);
  await loses("Unique rectangle");

  // The searches for grouped chains would find this one too.
  await page.goto(CHAIN_LINK);
  await step("Alternating inference chain").waitFor();
  await flip(/^Alternating inference chain/);
  await loses("Alternating inference chain");
  await page.reload();
  await page.getByRole("button", { name: /No uniqueness.*3 off/ }).waitFor();
  await loses("Alternating inference chain");
  await button("Share and more");
  const [download] = await Promise.all([page.waitForEvent("download"), button("TXT")]);
  assert.match(readFileSync(await download.path(), "utf8"), /on the custom scale/);
  await button("Close");

  await press(page.getByRole("button", { name: /^Techniques/ }));
  await button("Back to the usual ones");
  await page.getByRole("checkbox", { name: "Naked pair", checked: true }).waitFor();
  await passesAxe();
  await button("Close");
  await page.goto(linkTo(tesuji.outline("", { of: "example", technique: "m-wing" }).steps[0].position, "steps"));
  const group = page.locator(".group > .entry", { hasText: "M-Wing" });
  await page.locator(".group .current").waitFor();
  assert.equal(await group.count(), 0);
  await flip(/^Master/);
  await group.waitFor();
});

onEachScreen("a chain is followed link by link, with its words in view", async (user) => {
  const { page, button, sees, hasInView, passesAxe } = user;
  const { links } = tesuji.outline(CHAIN).steps[0].highlights;
  const struck = page.locator("td", { hasText: "marked to remove" }).first();
  await page.goto(`${CHAIN_LINK}&step=1`);
  await sees("Solid arrow");
  await button("Follow link by link");
  await struck.waitFor({ state: "detached" });
  await passesAxe();
  assert.equal(await page.locator(".board [data-pen=weak]").count(), 0);
  for (const [index, { to }] of links.entries()) {
    if (index > 0) await button("Next link");
    await sees(`Link ${index + 1} of ${links.length}`);
    await page.locator(".followed", { hasText: to.cell }).waitFor();
    await hasInView(".followed");
    await hasInView(".chain-bar");
  }
  await struck.waitFor({ state: "attached" });
  await button("Show the whole step");
  await page.locator(".follow:focus").waitFor();
});

onEachScreen("a write-up, its step and an open hint outlast a visit elsewhere", async (user) => {
  const { page, button, link, sees, press, hasInView } = user;
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.outlines = [];
    Worker.prototype.postMessage = function (message) {
      if (message.job === "outline") window.outlines.push(message.options.of ?? "solve");
      post.call(this, message);
    };
  });
  await page.goto(linkTo(firstOf("x-wing")));
  await button("Hint");
  await button("Name the technique");
  await link("Lesson");
  await link("Back");
  await sees("The technique:");
  await link("Analyse");
  await press(page.getByText("What these figures mean"));
  await sees("the scale that forums quote");
  await press(page.locator(".crux"));
  const isAtCrux = () => hasInView(".current:has(.crux) .prose p");
  await link("Lesson");
  await link("Back");
  await isAtCrux();
  await link("Steps open now");
  await page.locator(".group .current").waitFor();
  await link("Write-up");
  await isAtCrux();
  await link("Play");
  await sees("The technique:");
  await button("Show the step");
  await hasInView(".hint .prose p");
  await link("Analyse");
  await isAtCrux();
  const outlines = await page.evaluate(() => window.outlines);
  assert.deepEqual(
    outlines.filter((of) => of !== "example"),
    ["hint", "solve", "steps"],
  );
});

visit("on a phone each step's words and a verdict are in view", SCREENS.phone, async (user) => {
  const { page, button, hasInView, write } = user;
  await page.goto(linkTo(PUZZLE, "analyse"));
  for (const { heading } of tesuji.outline(PUZZLE).steps.slice(0, 12)) {
    await button("Next step");
    await page.locator(".current", { hasText: heading }).waitFor();
    await hasInView(".current .prose:not(.printed) p");
  }
  await page.goto("#practice?technique=naked-pair&seed=1");
  await write("r5c5", 1);
  await page.getByText("Find the technique").scrollIntoViewIfNeeded();
  await button("Check");
  await hasInView(".verdict");
});

visit("the handbook keeps variants and other scales from a beginner's", SCREENS.phone, async ({ page }) => {
  await page.goto("#learn");
  const section = (name) => page.locator("section", { has: page.getByRole("heading", { name, exact: true }) });
  await section("For variants").getByText("Innies", { exact: true }).waitFor();
  await section("Sudoku Explainer's own").getByText("Direct pointing").waitFor();
  assert.deepEqual(await section("Easy").locator("strong").allInnerTexts(), [
    "Full house",
    "Hidden single",
    "Naked single",
  ]);
});

visit("a link carries its switches, and leaves the reader's own", SCREENS.desktop, async ({ page, button, sees }) => {
  const switches = page.locator(".techniques");
  await page.goto(CHAIN_LINK);
  await switches.click();
  await page.getByRole("checkbox", { name: /^Uniqueness/ }).click();
  await page.getByRole("checkbox", { name: /^Alternating inference chain/ }).click();
  await button("Close");
  const sent = page.url();
  await page.evaluate(() => {
    localStorage.clear();
    localStorage["tesuji.master"] = '{"format_version":1,"value":true}';
  });
  await page.goto("about:blank");
  await page.goto(sent);
  await sees("on the custom scale");
  assert.match(await switches.textContent(), /^TechniquesNo uniqueness3 off$/);
  await page.goto(linkTo(PUZZLE, "analyse"));
  await switches.filter({ hasText: /^TechniquesMaster$/ }).waitFor();
});
