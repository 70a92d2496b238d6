// The built site, served under a path of its own, and a browser to visit it.
import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { grade } from "tesuji";
import { preview } from "vite";

export const root = join(import.meta.dirname, "..");
/** The first of these programs that is installed. */
export const onPath = (...programs) =>
  execSync(programs.map((program) => `command -v ${program}`).join(" || "), { encoding: "utf8" }).trim();
export const corpus = (name) => readFileSync(join(root, `../corpus/${name}.txt`), "utf8").match(/^[\d.]{81}/gm);
export const linesOf = (technique) =>
  readFileSync(join(root, "../corpus/techniques.txt"), "utf8")
    .match(new RegExp(`^.* ${technique}$`, "gm"))
    .join("\n");

export const PUZZLE = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..";
export const SOLUTION = grade(PUZZLE, { with: ["solution"] }).solution;
export const KILLER = readFileSync(join(root, "test/killer.txt"), "utf8").trim();
export const linkTo = (position, view = "play") => `#${view}?p=${encodeURIComponent(position)}`;
/** The address that the page itself writes. */
export const addressOf = (position) => `**/${linkTo(position.replaceAll(".", "0"))}`;

/** For each language, the contents of all that a first visit fetches, with what it keeps for offline use. */
export function firstLoads() {
  const entries = readdirSync(join(root, "dist"), { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile() && !entry.name.startsWith("engine_bg"));
  const languageOf = ({ name }) => /^words\.(.+)-[\w-]{8}\.json$/.exec(name)?.[1];
  const contents = (language) =>
    files
      .filter((file) => [undefined, language].includes(languageOf(file)))
      .map((file) => readFileSync(join(file.parentPath, file.name)));
  return files.flatMap((file) => languageOf(file) ?? []).map((language) => [language, contents(language)]);
}

/** The plugins may change how the host answers. */
export async function serve(plugins = []) {
  const options = { port: 0, host: "127.0.0.1" };
  const server = await preview({ root, base: "/some/path/", preview: options, plugins, logLevel: "silent" });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

export function launch() {
  return chromium.launch({
    // The headless shell takes half the processor time of the whole browser.
    executablePath: process.env.CHROMIUM ?? onPath("chromium-headless-shell", "chromium"),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  });
}
