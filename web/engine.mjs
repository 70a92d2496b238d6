// Builds the tesuji package, and its light engine, unless they are up to date with each other.
import { execSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";

const cwd = join(import.meta.dirname, "../bindings/js");
if (!existsSync(join(cwd, "dist/index.js"))) execSync("npm ci && npm run build", { cwd, stdio: "inherit" });

/** @param {string} path */
const builtAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
if (builtAt(join(import.meta.dirname, "light/light.wasm")) < builtAt(join(cwd, "dist/engine_bg.wasm"))) {
  execSync("node build.mjs --light", { cwd, stdio: "inherit" });
}
