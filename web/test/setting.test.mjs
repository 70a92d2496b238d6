// A setter types in a killer, a jigsaw, or lines and dots.
import assert from "node:assert/strict";
import * as tesuji from "tesuji";
import { onEachScreen, SCREENS, visit } from "./browser.mjs";
import { addressOf } from "./site.mjs";

async function emptyGrid({ page, button, holds }, size) {
  await page.goto("#new");
  await page.getByLabel("Or fill an empty grid").selectOption(`${size}x${size}`);
  await button("Type it in");
  await holds(`r${size}c${size}`, "empty");
}

async function drag({ page, cell }, names, steps = 1) {
  for (const [index, name] of names.entries()) {
    const { x, y, width, height } = await cell(name).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2, { steps });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

onEachScreen("a killer is typed in, and diagnosed on the way", async (user) => {
  const { page, button, sees, holds, press, cell, hasInView, passesAxe } = user;
  const [{ puzzle, rules }] = tesuji.generate({ rules: "4x4,killer", seed: 1 });
  const [first, ...rest] = rules.cages;
  await emptyGrid(user, 4);
  await button("Cages");
  await drag(user, ["r1c1", "r1c2", "r1c3", "r1c4", "r2c4"]);
  await button("9");
  await sees("from 1 to 4 cells");

  await drag(user, first.cells);
  await button("4");
  await button("0");
  await sees("The puzzle has no solution.");
  await holds(first.cells[0], /at fault.*cage of 40/);
  await passesAxe();
  await press(cell(first.cells[0]));
  await page.keyboard.type(String(first.sum));
  const alone = `rules=4x4+cage-${first.sum}-${first.cells.join("")}:${".".repeat(16)}`;
  await sees(`The puzzle has ${tesuji.diagnose(alone).solution_count} solutions.`);
  await page.reload();
  await button("Cages");
  for (const { cells, sum } of rest) {
    await drag(user, cells);
    await page.keyboard.type(String(sum));
  }
  await sees(/exactly one solution. Easy, rated/);
  await hasInView(".tally");
  await button("Play this");
  await page.waitForURL(addressOf(puzzle));
});

onEachScreen("a jigsaw is typed in, and its half-drawn regions outlast a reload", async (user) => {
  const { page, button, sees, holds, press, cell, passesAxe } = user;
  const [{ puzzle, rules }] = tesuji.generate({ rules: "6x6,jigsaw", seed: 1 });
  await emptyGrid(user, 6);
  await button("Regions");
  await drag(user, ["r1c4", "r1c5"]);
  await button("1");
  await sees("Each region needs 6 cells.");
  await page.reload();
  await holds("r1c5", "box 1");
  assert.equal(await page.getByRole("button", { name: "Play this" }).getAttribute("aria-disabled"), "true");
  await passesAxe();
  await press(cell("r1c1"));
  await page.keyboard.type(rules.regions);
  await page.getByText("Each region needs").waitFor({ state: "detached" });
  await button("Givens");
  await press(cell("r1c1"));
  await page.keyboard.type(puzzle.split(":")[1]);
  await sees("exactly one solution.");
  await button("Analyse");
  await page.locator(".step").first().waitFor();
  assert.equal(new URLSearchParams(page.url().split("?")[1]).get("p"), puzzle.replaceAll(".", "0"));
});

/** Waits until the draft has just these rules. */
async function hasRules({ page }, rules) {
  const { puzzle } = tesuji.board(`rules=${["4x4", ...rules].join("+")}:${".".repeat(16)}`);
  await page.waitForFunction((puzzle) => JSON.parse(localStorage["tesuji.draft"]).value.puzzle === puzzle, puzzle);
}

onEachScreen("lines and dots are drawn, refused and removed", async (user) => {
  const { page, button, sees, press, cell, passesAxe } = user;
  const rules = [];
  const add = async (label, cells, rule, number) => {
    await page.getByLabel("Kind").selectOption({ label });
    for (const name of cells) await press(cell(name));
    if (number) await page.getByRole("textbox").fill(number);
    await button("Add the clue");
    rules.push(rule);
    await hasRules(user, rules);
  };
  await emptyGrid(user, 4);
  await button("Clues");
  await sees("Select the bulb first");
  // A hand passes through the corners of the cells beside a diagonal.
  await drag(user, ["r2c1", "r1c2", "r1c3"], 7);
  await passesAxe();
  await add("Thermometer", [], "thermometer-r2c1r1c2r1c3");
  await add("Arrow", ["r4c1", "r4c2", "r3c2"], "arrow-r4c1-r4c2r3c2");
  await add("V (sum 5)", ["r3c3", "r3c4"], "xv-5-r3c3r3c4");
  await add("Sandwich", ["r4c4", "r1c4"], "sandwich-5-r4c4r1c4", "5");

  await page.getByLabel("Kind").selectOption({ label: "White dot" });
  await press(cell("r1c1"));
  await press(cell("r4c4"));
  await button("Add the clue");
  await sees("cannot have those cells");
  await button("Clear the selection");
  await press(cell("r4c2"));
  await button("Remove the clue");
  const left = rules.toSpliced(1, 1);
  await hasRules(user, left);
  const { solution_count } = tesuji.diagnose(`rules=4x4+${left.join("+")}:${".".repeat(16)}`);
  await sees(`The puzzle has ${solution_count} solutions.`);
});

visit("the keyboard draws a clue, and every kind has its words", SCREENS.desktop, async (user) => {
  const { page, button, cell } = user;
  await emptyGrid(user, 4);
  await button("Clues");
  await page.getByLabel("Kind").waitFor();
  for (const word of await page.locator(".clue-fields option").evaluateAll((all) => all.map(({ value }) => value))) {
    await page.getByLabel("Kind").selectOption(word);
  }
  await page.getByLabel("Kind").selectOption("renban");
  await cell("r1c1").click();
  for (const key of ["Shift+ArrowRight", "ArrowDown", "ArrowRight", "Space", "Enter"]) await page.keyboard.press(key);
  await hasRules(user, ["renban-r1c1r1c2r2c3"]);
  await page.keyboard.press("Delete");
  await page.getByLabel("No consecutive neighbours").click();
  await hasRules(user, ["nonconsecutive"]);
});

onEachScreen("the editor undoes and redoes a region, a clue and a given", async (user) => {
  const { page, button, press, cell, write, holds, sees } = user;
  await emptyGrid(user, 4);
  await write("r4c4", 1);
  await sees("has 72 solutions");
  await button("Clues");
  for (const name of ["r1c1", "r1c2", "r1c3", "r1c4"]) await press(cell(name));
  await button("Add the clue");
  await sees("has 3 solutions");
  await button("Regions");
  await write("r1c3", 1);
  await sees("Each region needs");
  await button("Undo");
  await sees("has 3 solutions");
  await page.keyboard.press("Control+z");
  await sees("has 72 solutions");
  await button("Undo");
  await holds("r4c4", "empty");
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
  await button("Redo");
  await sees("has 72 solutions");
  await page.keyboard.press("Control+y");
  await sees("has 3 solutions");
  await page.keyboard.press("Control+Shift+z");
  await sees("Each region needs");
  await button("Undo");
  await sees("has 3 solutions");
  await button("Givens");
  await write("r3c1", 2);
  await page.getByRole("button", { name: "Redo", disabled: true }).waitFor();
});
