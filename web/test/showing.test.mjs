// The board, the review and a link show what their words say, and no more.
import assert from "node:assert/strict";
import * as tesuji from "tesuji";
import { SCREENS, visit } from "./browser.mjs";
import { linesOf, linkTo, PUZZLE, SOLUTION } from "./site.mjs";

visit("the link to a write-up leaves out the sender's digits", SCREENS.desktop, async (user) => {
  const { page, write, link, button, holds } = user;
  await page.goto(linkTo(PUZZLE));
  await write("r1c2", Number(SOLUTION[1]));
  await page.waitForURL(/%2B/);
  await link("Analyse");
  await button("Next step");
  await page.waitForURL(/step=1/);
  const sent = page.url();
  await page.reload();
  await link("Play");
  await holds("r1c2", `column 2, ${SOLUTION[1]},`);
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(sent);
  await page.locator(".current").waitFor();
  await link("Play");
  await page.locator(".keypad").waitFor();
  await holds("r1c2", "empty");
});

visit("a hint marks the thermometer that it names", SCREENS.phone, async ({ page, button, sees, cell }) => {
  await page.goto(linkTo("rules=4x4+thermometer-r2c4r3c4r4c4+thermometer-r3c2r2c2r1c2:..+23+32..........:"));
  const pens = () => page.locator(".board [data-pen]").evaluateAll((all) => all.map(({ dataset }) => dataset.pen));
  await cell("r1c1").waitFor();
  const plain = await pens();
  await button("Hint");
  await sees("the thermometer from r2c4 to r4c4");
  const mark = page.locator(`.board [data-pen]${plain.map((pen) => `:not([data-pen="${pen}"])`).join("")}`);
  const marked = await mark.first().boundingBox();
  const bulb = await cell("r2c4").boundingBox();
  assert.deepEqual(
    [marked.x - bulb.x, marked.y - bulb.y].map((gap) => Math.abs(gap) < bulb.width / 4),
    [true, true],
  );
  assert.equal(Math.round(marked.height / bulb.height), 3);
});

visit("a review has a repeated move once, and a wrong digit in red", SCREENS.desktop, async (user) => {
  const { page, write, link, button, sees } = user;
  const [{ cell, digit }] = tesuji.hint(PUZZLE, { reveal: "step" }).highlights.placed;
  await page.goto(linkTo(PUZZLE));
  await write(cell, digit);
  await button("Undo");
  await write(cell, digit);
  await write("r1c2", 9);
  await link("Review");
  await sees("Sound moves: 1 of 2.");
  await button("Mistake at move 2: r1c2=9");
  await page.locator(".board .wrong text", { hasText: "9" }).waitFor();
  assert.equal(await page.locator(".board [data-pen=placed]").count(), 0);
});

visit("a scan has no candidates, and a refused answer gives way to the next", SCREENS.phone, async (user) => {
  const { page, write, button, sees, holds } = user;
  const technique = "hidden-single";
  const position = tesuji.exercise(linesOf(technique), { technique, seed: 1 });
  const [{ cell, digit }] = tesuji.judge(position, { technique }).step.highlights.placed;
  const other = tesuji.board(position).cells.find((one) => !one.digit && one.name !== cell);
  const wrong = [1, 2, 3, 4, 5, 6, 7, 8, 9].find((one) => !other.candidates.includes(one));
  await page.goto(`#practice?technique=${technique}&seed=1`);
  await holds(cell, "empty, box");
  await write(other.name, wrong);
  await button("Check");
  await page.locator(".board .wrong text", { hasText: String(wrong) }).waitFor();
  await button("Hint");
  await sees(`Look at the digit ${digit} inside the outline.`);
  await write(cell, digit);
  await button("Check");
  await sees("That is right.");
  await sees("Get 3 more right at the first try");
});
