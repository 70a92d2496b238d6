// The entry for bundlers. The engine is part of the script and starts without a top-level await, so it
// needs no setting for assets, and works in any output format, a worker's too.
import { initSync } from "./engine.js";
import encoded from "./engine-base64.js";

export * from "./functions.js";

const text = atob(encoded);
const bytes = new Uint8Array(text.length);
for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
initSync({ module: bytes });
