// Runs the package's functions off the page's thread.
import type { Progress } from "tesuji";

export interface Request {
  job: string;
  input: unknown;
  options: object;
}
export type Reply = { progress: Progress } | { result: unknown } | { error: string; isBroken: boolean };

const PROGRESS_EVERY_MS = 200;
const reply = (message: Reply) => postMessage(message);
// Imported in this way, the listener below is in place before the engine has loaded.
const loading = import("tesuji/streaming");

addEventListener("message", async ({ data: { job, input, options } }: MessageEvent<Request>) => {
  let reported = performance.now();
  const onProgress = (progress: Progress) => {
    if (performance.now() - reported < PROGRESS_EVERY_MS) return;
    reported = performance.now();
    reply({ progress });
  };
  try {
    const run = Reflect.get(await loading, job) as (...given: unknown[]) => unknown;
    const watched = { ...options, onProgress };
    reply({ result: input === undefined ? run(watched) : run(input, watched) });
  } catch (error) {
    const isBroken = !(error instanceof Error) || !["Error", "PuzzleError"].includes(error.name);
    reply({ error: error instanceof Error ? error.message : String(error), isBroken });
  }
});
