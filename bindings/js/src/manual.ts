// The entry for a program that loads the engine itself.
import start from "./engine.js";

export * from "./functions.js";

/** Starts the engine from `tesuji/engine.wasm`: its URL, its response, its bytes or its compiled module. */
export async function init(engine: string | URL | Response | BufferSource | WebAssembly.Module): Promise<void> {
  await start({ module_or_path: engine });
}
