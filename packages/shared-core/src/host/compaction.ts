import type { Entry } from "../transcript/transcript.ts";

/** The size at which the host compacts by itself, with its default settings. */
export const hostCompactsAt = (window: number) => window - Math.max(0.15 * window, Math.min(16_000, window / 2));

/** A typical summary, with the host's wrapping. */
export const HOST_SUMMARY_BYTES = 6000;
const TAIL_BYTES = 60_000;
const TAIL_RESULT_BYTES = 1250;

/**
 * The size of what the host's compaction keeps: a flat transcript with its results cut. It starts at the prompt whose
 * turn fills the budget or, if that is the first prompt, at the last.
 */
export function hostTailBytes(history: readonly Entry[]): number {
  let fromLastPrompt: number | undefined;
  let bytes = 0;
  for (const entry of history.slice(1).reverse()) {
    bytes += entry.calls.reduce((sum, call) => sum - Math.max(0, call.resultBytes - TAIL_RESULT_BYTES), entry.bytes);
    if (entry.kind !== "user") continue;
    if (bytes > TAIL_BYTES) return bytes;
    fromLastPrompt ??= bytes;
  }
  return fromLastPrompt ?? 0;
}
