import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import * as esbuild from "esbuild";
import { chromium } from "playwright-core";
import { build, preview } from "vite";
import { command, corpus, every, folder } from "./installed.mjs";

// dist/ has what Vite and esbuild make with their defaults, and beside it the package as it is.
const write = (name, text) => writeFileSync(join(folder, name), text);
const GRADE = `grade("${corpus[0]}")`;
write("page.js", 'import * as tesuji from "tesuji"; window.tesuji = tesuji;');
write("worker.js", 'import { grade } from "tesuji"; onmessage = ({ data }) => postMessage(grade(data));');
write(
  "manual.js",
  `import { grade, init } from "tesuji/manual";
   import engine from "tesuji/engine.wasm?url";
   init(engine).then(() => postMessage(${GRADE}));`,
);
write(
  "main.js",
  `import "./page.js";
   window.workers = {
     bundled: () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" }),
     manual: () => new Worker(new URL("./manual.js", import.meta.url), { type: "module" }),
     plain: () => new Worker("worker.js", { type: "module" }),
     esbuild: () => new Worker("esbuild/worker.js"),
   };`,
);
write("index.html", '<script type="module" src="./main.js"></script>');
const settings = { root: folder, base: "./", logLevel: "error", configFile: false };
await build(settings);
esbuild.buildSync({
  absWorkingDir: folder,
  entryPoints: ["page.js", "worker.js"],
  bundle: true,
  outdir: "dist/esbuild",
});
write("dist/esbuild.html", '<script src="esbuild/page.js"></script>');
cpSync(join(folder, "node_modules/tesuji/dist"), join(folder, "dist/tesuji"), { recursive: true });
write(
  "dist/plain.html",
  '<script type="module">import * as tesuji from "./tesuji/index.js"; window.tesuji = tesuji;</script>',
);
write("dist/worker.js", `import { grade } from "./tesuji/index.js"; postMessage(${GRADE});`);

const server = await preview({ ...settings, preview: { port: 0, host: "127.0.0.1" } });
const browser = await chromium.launch({
  // The headless shell takes half the processor time of the whole browser.
  executablePath:
    process.env.CHROMIUM ??
    execSync("command -v chromium-headless-shell || command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
});
after(() => Promise.all([browser.close(), server.close()]));

async function open(name) {
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0] + name);
  await page.waitForFunction("window.tesuji");
  return page;
}

const call = async (page, job, puzzles) =>
  JSON.parse(
    await page.evaluate(
      ([job, puzzles]) => JSON.stringify(puzzles.map((each) => window.tesuji[job](each))),
      [job, puzzles],
    ),
  );

test("on a plain page, records equal the command's", async () => {
  const page = await open("plain.html");
  assert.deepEqual(await call(page, "grade", corpus), command("grade", ...corpus));
  assert.deepEqual(await call(page, "solve", every(25)), command("solve", ...every(25)));
});

for (const [bundler, name] of [
  ["Vite", "index.html"],
  ["esbuild", "esbuild.html"],
]) {
  test(`it works on a page that ${bundler} bundles`, async () => {
    assert.deepEqual(await call(await open(name), "hint", [corpus[0]]), command("hint", corpus[0]));
  });
}

for (const kind of ["plain", "bundled", "manual", "esbuild"]) {
  test(`it works in a worker: ${kind}`, async () => {
    const ask = ([kind, puzzle]) =>
      new Promise((resolve, reject) => {
        const worker = window.workers[kind]();
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message));
        worker.postMessage(puzzle);
      });
    const page = await open("index.html");
    assert.deepEqual([await page.evaluate(ask, [kind, corpus[0]])], command("grade", corpus[0]));
  });
}

test("it works in a script that esbuild bundles for Node", () => {
  write("script.js", `import { grade } from "tesuji"; console.log(JSON.stringify(${GRADE}));`);
  const outfile = join(folder, "dist/script.cjs");
  esbuild.buildSync({ absWorkingDir: folder, entryPoints: ["script.js"], bundle: true, platform: "node", outfile });
  assert.deepEqual([JSON.parse(execFileSync("node", [outfile]))], command("grade", corpus[0]));
});
