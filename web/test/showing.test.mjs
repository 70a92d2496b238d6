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

const TALL_PHONE = { ...SCREENS.phone, viewport: { width: 390, height: 844 } };

for (const [screen, options] of Object.entries({ phone: TALL_PHONE, desktop: SCREENS.desktop })) {
  visit(`hints and verdicts leave the keys where they are (${screen})`, options, async (user) => {
    const { page, button, write, hasInView } = user;
    const keys = () => page.locator(".keypad").boundingBox();
    const keepsKeys = async (name, card) => {
      const before = await keys();
      await button(name);
      await hasInView(card);
      assert.deepEqual(await keys(), before, name);
    };
    await page.goto(linkTo(PUZZLE));
    await keepsKeys("Hint", ".hint .primary");
    await keepsKeys("Name the technique", ".hint p + p");
    await keepsKeys("Show the step", ".hint .prose p");
    await write("r1c2", 9);
    await keepsKeys("Check", ".card.bad");
    await page.goto("#practice?technique=naked-pair&seed=1");
    await page.getByText("Find the technique").waitFor();
    await keepsKeys("Check", ".verdict");
    await keepsKeys("Hint", ".nudge");
  });
}

visit("a review has one stop for a step's removals, and its mistakes in view", TALL_PHONE, async (user) => {
  const { page, button, write, link, sees, hasInView } = user;
  const [puzzle] = linesOf("naked-triple").split(" ");
  const { solution } = tesuji.grade(puzzle, { with: ["solution"] });
  const { position } = tesuji.outline(puzzle).steps.find(({ technique }) => technique === "naked-triple");
  const count = tesuji.hint(position, { reveal: "step" }).highlights.removed.length;
  const { cells } = tesuji.board(position);
  const open = cells.findIndex(({ digit }) => !digit);
  const wrong = (Number(solution[open]) % 9) + 1;
  await page.goto(`${linkTo(position)}&from=${encodeURIComponent(position)}`);
  for (const name of ["Hint", "Name the technique", "Show the step", "Apply"]) await button(name);
  await write(cells[open].name, wrong);
  await link("Review");
  await hasInView(".flags .move-wrong");
  assert.equal(await page.getByRole("slider").getAttribute("max"), "2");
  await button(`Mistake at move ${count + 1}: ${cells[open].name}=${wrong}`);
  await page.locator(".verdict.bad").waitFor();
  await button("Previous step");
  await sees(`Moves 1 to ${count} of ${count + 1}`);
});
