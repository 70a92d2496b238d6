// Runs the package's functions off the page's thread.
import type { Progress } from "tesuji";
import * as tesuji from "tesuji/manual";

export interface Request {
  job: string;
  input: unknown;
  options: object;
  /** The files of the language to answer in, unless the job has no words. */
  wording?: Record<string, string>;
}
/** The first message is the address of the engine. */
export type Message = string | Request;
export type Reply =
  | { fetched: number }
  | { progress: Progress }
  | { result: unknown }
  | { error: string; isBroken: boolean }
  | "no engine";

const PROGRESS_EVERY_MS = 200;
const reply = (message: Reply) => postMessage(message);
let isLoaded: Promise<boolean>;

function answer({ job, input, options, wording }: Request): Reply {
  let reported = performance.now();
  const onProgress = (progress: Progress) => {
    if (performance.now() - reported < PROGRESS_EVERY_MS) return;
    reported = performance.now();
    reply({ progress });
  };
  try {
    const run = Reflect.get(tesuji, job) as (...given: unknown[]) => unknown;
    const watched = { ...options, wording, onProgress };
    return { result: input === undefined ? run(watched) : run(input, watched) };
  } catch (error) {
    const isBroken = !(error instanceof Error) || !["Error", "PuzzleError"].includes(error.name);
    return { error: error instanceof Error ? error.message : String(error), isBroken };
  }
}

/** Tells how many bytes have come, while the engine is compiled from the same stream. */
async function load(address: string): Promise<void> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(response.statusText);
  let fetched = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      fetched += chunk.length;
      reply({ fetched });
      stream.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  await tesuji.init(new Response(response.body.pipeThrough(counter), { headers }));
}

addEventListener("message", async ({ data }: MessageEvent<Message>) => {
  if (typeof data !== "string") return reply((await isLoaded) ? answer(data) : "no engine");
  isLoaded = load(data).then(
    () => true,
    () => false,
  );
});
