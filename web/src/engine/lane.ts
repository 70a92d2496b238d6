import { signal } from "@preact/signals";
import type { Progress } from "tesuji";
import { say } from "../words";
import type { Reply, Request } from "./worker";

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

interface Task extends Watch {
  request: Request;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

/** How long a cancelled job may run on, since a new worker costs more than most jobs do. */
const GRACE_MS = 250;

/** How many bytes of an engine have come, while one is being fetched. */
export const fetchedBytes = signal<number | undefined>(undefined);

/** A worker and its queue. */
export class Lane {
  #engine: string;
  #worker?: Worker;
  #running?: Task;
  #waiting: Task[] = [];

  constructor(engine: string) {
    this.#engine = new URL(engine, document.baseURI).href;
  }

  run(request: Request, watch: Watch): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const task = { ...watch, request, resolve, reject };
      watch.signal?.addEventListener("abort", () => {
        reject(watch.signal?.reason);
        setTimeout(() => this.#running === task && this.#finish(true), GRACE_MS);
      });
      this.#waiting.push(task);
      this.#advance();
    });
  }

  #advance(): void {
    if (this.#running) return;
    this.#waiting = this.#waiting.filter((task) => !task.signal?.aborted);
    this.#running = this.#waiting.shift();
    if (!this.#running) return;
    this.#worker ??= this.#start();
    this.#worker.postMessage(this.#running.request);
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const hear = (reply: Reply) => worker === this.#worker && this.#hear(reply);
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = ({ message }) => hear(message ? { error: message, isBroken: true } : "no engine");
    worker.postMessage(this.#engine);
    return worker;
  }

  #hear(reply: Reply): void {
    const isFetching = reply !== "no engine" && "fetched" in reply;
    fetchedBytes.value = isFetching ? reply.fetched : undefined;
    if (isFetching) return;
    if (reply === "no engine") {
      this.#running?.reject(new Error(say("needs-network")));
      this.#finish(true);
    } else if ("progress" in reply) {
      this.#running?.onProgress?.(reply.progress);
    } else if ("result" in reply) {
      this.#running?.resolve(reply.result);
      this.#finish(false);
    } else {
      this.#running?.reject(new Error(reply.error));
      this.#finish(reply.isBroken);
    }
  }

  #finish(replacesWorker: boolean): void {
    if (replacesWorker) {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    fetchedBytes.value = undefined;
    this.#running = undefined;
    this.#advance();
  }
}
