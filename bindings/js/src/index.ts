// The entry for Node and plain pages. It loads the engine from the file beside it.
import init from "./engine.js";

export * from "./functions.js";

const engine = new URL("./engine_bg.wasm", import.meta.url);
// Node's fetch reads no files. Asking for its module in this way keeps it out of bundles.
const files = engine.protocol === "file:" ? globalThis.process?.getBuiltinModule("node:fs") : undefined;
await init({ module_or_path: files?.readFileSync(engine) ?? engine });
