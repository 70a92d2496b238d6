import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "tesuji-"));
const browser = await chromium.launch({
  // The headless shell takes half the processor time of the whole browser.
  executablePath:
    process.env.CHROMIUM ??
    execSync("command -v chromium-headless-shell || command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
});
const faults = [];
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(faults, [], "no script fails, and nothing is fetched");
});

export async function open(html, { hash = "", ...options } = {}) {
  const url = pathToFileURL(join(mkdtempSync(join(folder, "page")), "page.html"));
  writeFileSync(url, html);
  const page = await browser.newPage(options);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(url.href) || faults.push(request.url()));
  await page.goto(url.href + hash);
  return page;
}
