import { once } from "node:events";
import { realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { PATIENCE_MS, pause } from "./waiting.ts";

/** One name for a file, through whichever links it is reached, and before it exists. */
export function fileKey(path: string): string {
  try {
    // Synchronous, so that calls join the queue in the order in which they came.
    return realpathSync.native(path);
  } catch {
    const parent = dirname(path);
    return parent === path ? path : join(fileKey(parent), basename(path));
  }
}

/** First come, first served, per file. */
export class FileQueue {
  readonly #tails = new Map<string, Promise<unknown>>();

  /**
   * Waits for the files, and holds them until `done` aborts, which also ends the wait, or patience runs out. It joins
   * all their queues at once, so two holders of several files never wait for each other.
   */
  async hold(keys: readonly string[], done: AbortSignal): Promise<void> {
    if (done.aborted) return;
    const turn = Promise.all(keys.map((key) => this.#tails.get(key)));
    const released = turn.then(() => pause(PATIENCE_MS, done));
    for (const key of keys) this.#tails.set(key, released);
    void released.then(() => {
      for (const key of keys) if (this.#tails.get(key) === released) this.#tails.delete(key);
    });
    await Promise.race([turn, once(done, "abort")]);
  }
}
