/** How much more a receipt may show on the first, second and any later failure in a row. */
const SCALES = [1, 3, 6];
const MAX_COMMANDS = 100;

/** A model that runs a failing command again, having changed nothing, is missing something. */
export class Reruns {
  readonly #failures = new Map<string, number>();

  /** Counts a run, and says by how much to multiply its receipt's budget. */
  record(command: string, failed: boolean): number {
    const before = this.#failures.get(command) ?? 0;
    if (this.#failures.size >= MAX_COMMANDS) this.clear();
    if (failed) this.#failures.set(command, Math.min(before + 1, SCALES.length - 1));
    else this.#failures.delete(command);
    return (failed && SCALES[before]) || 1;
  }

  clear(): void {
    this.#failures.clear();
  }
}
