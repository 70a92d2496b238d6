// Prints the size of a first load, and the waits for the board and for a hint.
import { brotliCompressSync, gzipSync } from "node:zlib";
import { outline } from "tesuji";
import { corpus, firstLoads, launch, linkTo, serve } from "./site.mjs";

for (const [name, pack] of [
  ["gzip", (bytes) => gzipSync(bytes, { level: 9 })],
  ["Brotli", brotliCompressSync],
]) {
  for (const [language, files] of firstLoads()) {
    const sizes = files.map((file) => pack(file).length);
    const total = sizes.reduce((a, b) => a + b);
    console.log(`first load, ${language}: ${total} bytes with ${name}, of which the engine ${Math.max(...sizes)}`);
  }
}

/** Runs in the page. The time at which something first matches. */
function appearance(selector) {
  return new Promise((resolve) => {
    const look = () => document.querySelector(selector) && resolve(performance.now());
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
  });
}

function report(name, times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  console.log(`${name}: median ${sorted[sorted.length >> 1]} ms, most ${sorted.at(-1)} ms, of ${sorted.length}`);
}

const [site, browser] = await Promise.all([serve(), launch()]);
const loads = [];
let page;
for (let visit = 0; visit < 5; visit++) {
  await page?.close();
  page = await browser.newPage();
  await page.addInitScript(`window.appearance = ${appearance}; window.board = appearance("[role=grid]")`);
  await page.goto(site.url);
  loads.push(await page.evaluate("board"));
}
report("first visit to a usable board", loads);

for (const level of ["easy", "medium", "hard", "expert"]) {
  const times = [];
  for (const puzzle of corpus(level).slice(0, 7)) {
    const { steps, passages } = outline(puzzle);
    const crux = steps[passages.find((passage) => passage.crux)?.steps[0] ?? 0];
    await page.goto(site.url + linkTo(crux.position));
    await page.waitForTimeout(300);
    times.push(
      await page.evaluate(async () => {
        const [start, shown] = [performance.now(), window.appearance(".hint > p")];
        document.querySelector(".hinting").click();
        return (await shown) - start;
      }),
    );
  }
  report(`hint at the crux, ${level}`, times);
}
await Promise.all([browser.close(), site.close()]);
