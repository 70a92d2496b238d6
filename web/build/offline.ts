// Writes the service worker, with the list of the built files and a hash of them all.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { Plugin } from "vite";

/** The languages and the full engine, which are kept only once they are wanted. */
const ON_DEMAND = /^assets\/(words\.|engine_bg)/;

export const offline: Plugin = {
  name: "offline",
  writeBundle({ dir = "dist" }) {
    const entries = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const paths = entries.map((entry) => join(entry.parentPath, entry.name)).sort();
    const version = paths.reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256")).digest("hex");
    const all = paths.map((path) => relative(dir, path).replaceAll("\\", "/"));
    const files = all.filter((file) => !ON_DEMAND.test(file));
    const onDemand = all.filter((file) => ON_DEMAND.test(file));
    const source = readFileSync(join(import.meta.dirname, "../offline/worker.js"), "utf8");
    writeFileSync(join(dir, "offline.js"), `const BUILD = ${JSON.stringify({ version, files, onDemand })};\n${source}`);
  },
};
