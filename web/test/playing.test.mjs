import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as tesuji from "tesuji";
import { onEachScreen, SCREENS, visit } from "./browser.mjs";
import { KILLER, linesOf, linkTo, PUZZLE, SOLUTION } from "./site.mjs";

const WRONG = [2, 4, 6].find((digit) => digit !== Number(SOLUTION[1]));

onEachScreen(
  "tools: the timer, check, reveal and restart",
  async ({ page, write, button, sees, holds, press, cell }) => {
    await page.goto(linkTo(PUZZLE));
    await write("r1c2", WRONG);
    await button("Check");
    await sees("One of your digits is wrong.");
    await holds("r1c2", "at fault");
    await button("Reveal cell");
    await holds("r1c2", `column 2, ${SOLUTION[1]},`);
    await button("Check");
    await sees("Every digit so far is right.");
    await press(page.locator(".timer", { hasNotText: "0:00" }));
    await sees(/Paused at (?!0:00)/);
    assert.equal(await cell("r1c1").count(), 0);
    await button("Resume");
    page.once("dialog", (dialog) => dialog.accept());
    await button("Restart");
    await holds("r1c2", "empty");
  },
);

onEachScreen("tools: corner notes, colours and digit-first entry", async (user) => {
  const { page, write, button, holds, press, cell, passesAxe } = user;
  await page.goto(linkTo(PUZZLE));
  await button("Corner");
  await write("r1c2", 4);
  await holds("r1c2", "corner notes 4,");
  await button("Colour");
  await button("Green");
  await holds("r1c2", "Green");
  await page.getByLabel("Colour a candidate").check();
  await button("Blue");
  await button("4");
  await page.locator(".board circle.colour-2").waitFor();
  await press(page.getByText("Settings"));
  await page.getByLabel("Choose a digit first").check();
  await passesAxe();
  await page.reload();
  await holds("r1c2", "corner notes 4, Green");
  await button("2");
  await press(cell("r1c4"));
  await press(cell("r9c9"));
  await holds("r1c4", "column 4, 2,");
  await holds("r9c9", "column 9, 2,");
});

visit("a slide selects one cell, and keys work after a menu", SCREENS.desktop, async ({ page, cell, holds }) => {
  await page.goto(linkTo(PUZZLE));
  await holds("r1c1", "given 9");
  const { x, y, width } = await cell("r1c4").boundingBox();
  const selected = page.locator("[aria-selected=true]");
  for (const [travel, count] of [
    [width, 2],
    [4, 1],
  ]) {
    await page.mouse.move(x + width - 2, y + 9);
    await page.mouse.down();
    await page.mouse.move(x + width - 2 + travel, y + 9);
    await page.mouse.up();
    assert.equal(await selected.count(), count);
  }
  await page.getByLabel("Candidates").focus();
  await page.getByLabel("Candidates").selectOption("auto");
  await page.keyboard.press("3");
  await holds("r1c4", "column 4, 3,");
});

visit("a killer's cell is shown large, with its sums", SCREENS.phone, async ({ page, press, cell }) => {
  await page.goto(linkTo(KILLER));
  await press(cell("r1c1"));
  await page.locator(".sums", { hasText: "11 in 2: 29 38 47 56" }).waitFor();
  assert.ok((await page.locator(".loupe svg").boundingBox()).width > 2 * (await cell("r1c1").boundingBox()).width);
});

visit("the day's easy puzzle is a newspaper's, and everyone's", SCREENS.phone, async ({ page, button, sees }) => {
  const daily = async () => {
    await page.goto("about:blank");
    await page.goto("#new");
    await button("Easy");
    await sees("Easy · 9×9");
    await page.evaluate(() => localStorage.clear());
    return page.url().split("p=")[1];
  };
  await page.clock.setFixedTime("2025-03-01T12:00:00Z");
  const puzzle = await daily();
  const pattern = [...puzzle].map((digit) => digit !== "0");
  assert.deepEqual(pattern, pattern.toReversed());
  assert.ok(pattern.filter(Boolean).length >= 34);
  assert.equal(await daily(), puzzle);
  await page.clock.setFixedTime("2025-03-02T12:00:00Z");
  assert.notEqual(await daily(), puzzle);
});

onEachScreen("the course: a lesson, exercises with hints, and a puzzle", async (user) => {
  const { page, press, link, button, sees, write, cell, holds } = user;
  const technique = "hidden-single";
  await page.goto("#course");
  await sees("Next: Hidden");
  await link("Lesson");
  await sees("How to spot it");
  await link("Practise");
  for (let count = 1; count <= 3; count++) {
    await button("Hint");
    await page.locator(".nudge").waitFor();
    const seed = Number(/seed=(\d+)/.exec(page.url())[1]);
    const position = tesuji.exercise(linesOf(technique), { technique, seed });
    const [{ cell, digit }] = tesuji.judge(position, { technique }).step.highlights.placed;
    await write(cell, digit);
    await button("Check");
    await sees(`${count} of ${count} right`);
    await sees(["Get 2 more right", "Get one more right", "The exercises are done"][count - 1]);
    await press(page.locator(".footer .primary", { hasText: count < 3 ? "Next exercise" : "Puzzle" }));
  }
  await page.locator(".hinting").waitFor();
  const puzzle = page.url().split("p=")[1];
  const { solution } = tesuji.grade(puzzle, { with: ["solution"] });
  await holds("r1c1", "Row 1");
  await press(cell("r1c1"));
  for (const [place, given] of [...puzzle].entries()) {
    if (given === "0") await page.keyboard.press(solution[place]);
    await page.keyboard.press("ArrowRight");
    if (place % 9 === 8) await page.keyboard.press("ArrowDown");
  }
  await link("Course");
  await sees("Units done: 1 of");
  await sees("Next: Naked");
});

test("a variant's exercises differ", () => {
  const positions = [1, 2, 3].map((seed) => tesuji.exercise("", { technique: "cage-combinations", seed }));
  assert.equal(new Set(positions).size, 3);
});

onEachScreen("a review marks a mistake and explains it", async ({ page, write, link, button, sees, passesAxe }) => {
  const [{ cell, digit }] = tesuji.hint(PUZZLE, { reveal: "step" }).highlights.placed;
  await page.goto(linkTo(PUZZLE));
  await write(cell, digit);
  await write("r1c2", WRONG);
  await link("Review");
  await button(`Mistake at move 2: r1c2=${WRONG}`);
  await page.locator(".verdict.bad").waitFor();
  await page.locator(".board .fault").waitFor();
  await passesAxe();
  await page.getByRole("slider").fill("1");
  await sees(`Move 1 of 2: ${cell}=${digit}`);
  await page.locator(".board [data-pen=placed]").waitFor();
});

visit("a review shows where a leap was played", SCREENS.desktop, async ({ page, write, link, button, cell }) => {
  const leapOf = (place) => `r${Math.floor(place / 9) + 1}c${(place % 9) + 1}=${SOLUTION[place]}`;
  const open = [...PUZZLE].flatMap((given, place) => (given === "." ? [leapOf(place)] : []));
  const leap = open.find((moves) => tesuji.review(PUZZLE, { moves }).moves[0].verdict === "leap");
  const [name, digit] = leap.split("=");
  await page.goto(linkTo(PUZZLE));
  await write(name, digit);
  await link("Review");
  await button(`Leap at move 1: ${leap}`);
  await page.locator(".board [data-pen=placed]").waitFor();
  const [cursor, played] = [await page.locator(".board .cursor").boundingBox(), await cell(name).boundingBox()];
  assert.ok(Math.hypot(cursor.x - played.x, cursor.y - played.y) < played.width / 2);
});

visit("an exercise picks out a digit until its answer is shown", SCREENS.phone, async (user) => {
  const { page, button, write, holds, sees } = user;
  const technique = "x-wing";
  const position = tesuji.exercise(linesOf(technique), { technique, seed: 1 });
  const [{ cell, digit }] = tesuji.judge(position, { technique }).step.highlights.removed;
  const picked = page.locator(".board .picked-note");
  await page.goto(`#practice?technique=${technique}&seed=1`);
  await button(String(digit));
  await picked.first().waitFor();
  const count = await picked.count();
  await write(cell, digit);
  await holds(cell, /remove/);
  assert.equal(await picked.count(), count - 1);
  await button("Show me");
  await sees("Next exercise");
  await picked.first().waitFor({ state: "detached" });
});

visit("a check and a hint take turns to name a mistake", SCREENS.desktop, async ({ page, write, button, sees }) => {
  const offers = page.getByRole("button", { name: "Put it right" });
  await page.goto(linkTo(PUZZLE));
  await write("r1c2", WRONG);
  await button("Check");
  await sees("of your digits is wrong");
  await button("Hint");
  await sees("Put this right first");
  assert.equal(await offers.count(), 1);
  await button("Check");
  await sees("of your digits is wrong");
  assert.equal(await offers.count(), 1);
});

const TALL_PHONE = { ...SCREENS.phone, viewport: { width: 390, height: 640 } };

visit("the keypad is back in view after a hint", TALL_PHONE, async ({ page, button, hasInView }) => {
  await page.goto(linkTo(KILLER));
  for (const name of ["Hint", "Name the technique", "Show the step"]) await button(name);
  await page.waitForFunction(() => document.querySelector(".panel").scrollTop > 0);
  await button("Apply");
  await hasInView(".timer");
  await hasInView(".keypad button");
});

const THERMO = "rules=4x4,thermometer-r1c1r1c2r1c3r1c4,arrow-r4c2-r4c3r4c4:....3.1.2.4.4.2.";

visit("a puzzle with clues is pasted, with its rules stated", SCREENS.phone, async (user) => {
  const { page, button, link, sees, holds } = user;
  await page.goto("#new");
  await page.getByLabel(/Paste/).fill(THERMO);
  await button("Open");
  await sees("Thermo · Arrow · 4×4");
  await sees("Digits rise along a thermometer");
  await holds("r2c1", "given 3");
  await button("Hint");
  await sees("Nothing is wrong so far");
  await link("Analyse");
  await page.locator(".step").first().waitFor();
  await link("New puzzle");
  await page.getByLabel(/Paste/).fill(readFileSync("../tests/data/f-puzzles/killer-link.txt", "utf8"));
  await button("Open");
  await sees("No digit repeats in a cage");
});

visit("a corner note shows though its cell sees the digit", SCREENS.desktop, async ({ page, button, write, holds }) => {
  const drawn = page.locator(".board [data-pen=corner] text");
  await page.goto(linkTo(PUZZLE));
  await button("Corner");
  await write("r1c2", 9);
  await write("r1c2", 4);
  await holds("r1c2", "corner notes 9 4,");
  assert.deepEqual(await drawn.allTextContents(), ["4", "9"]);
  await button("Digit");
  await write("r1c4", 4);
  await holds("r1c2", "corner notes 9,");
  assert.deepEqual(await drawn.allTextContents(), ["9"]);
  await button("Erase");
  await holds("r1c2", "corner notes 9 4,");
});

visit("a selection has one outline, with no borders inside", SCREENS.desktop, async ({ page, cell }) => {
  await page.goto(linkTo(PUZZLE));
  await cell("r1c1").click();
  await page.keyboard.press("Shift+ArrowRight");
  await page.locator("[aria-selected=true]").nth(1).waitFor();
  const isStroked = await page.locator(".board .cursor").evaluate((outline) => {
    const { x, y, width, height } = outline.getBBox();
    const points = [0, 0.48, 0.5, 0.52, 1].map((share) => new DOMPoint(x + share * width, y + height / 2));
    return points.map((point) => outline.isPointInStroke(point));
  });
  assert.deepEqual(isStroked, [true, false, false, false, true]);
});

visit("a review credits no digit that a hint showed or Reveal gave", SCREENS.desktop, async (user) => {
  const { page, button, write, link, sees, cell, holds } = user;
  const { position } = tesuji.outline(PUZZLE).steps.find(({ technique }) => technique === "pointing");
  const { steps } = tesuji.outline(position, { of: "hint", reveal: "answer" });
  const [placed] = steps.at(-1).highlights.placed;
  assert.ok(tesuji.review(position, { moves: `${placed.cell}=${placed.digit}` }).summary.hardest);
  await page.goto(`${linkTo(position)}&from=${encodeURIComponent(position)}`);
  for (const name of ["Hint", "Name the technique", "Show the step"]) await button(name);
  await page.locator(".hint .prose").waitFor();
  for (const _ of steps.slice(1)) await page.keyboard.press("h");
  await holds(placed.cell, "marked to place");
  await button("Close");
  await write(placed.cell, placed.digit);
  const { name } = tesuji.board(position).cells.findLast(({ name, digit }) => !digit && name !== placed.cell);
  await cell(name).click();
  await button("Reveal cell");
  await cell(name).filter({ hasNotText: "empty" }).waitFor();
  await link("Review");
  await sees("Steps that hints gave: 2.");
  assert.doesNotMatch(await page.locator(".panel").innerText(), /hardest step|Hidden single/);
});
