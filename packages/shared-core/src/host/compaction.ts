import type { Entry } from "../transcript/transcript.ts";

/** The size at which the host compacts by itself, with its default settings. */
export const hostCompactsAt = (window: number) => window - Math.max(0.15 * window, Math.min(16_000, window / 2));

/** A typical summary, with the host's wrapping. */
export const HOST_SUMMARY_BYTES = 6000;
const TAIL_BYTES = 60_000;
const TAIL_RESULT_BYTES = 1250;

/** What the host's compaction keeps: a flat transcript from a prompt other than the first, with its results cut. */
export function hostTail(history: readonly Entry[]): { start: number; bytes: number } {
  let tail = { start: history.length, bytes: 0 };
  let bytes = 0;
  for (const [index, entry] of [...history.entries()].reverse()) {
    bytes += entry.calls.reduce((sum, call) => sum - Math.max(0, call.resultBytes - TAIL_RESULT_BYTES), entry.bytes);
    if (bytes > TAIL_BYTES) break;
    if (entry.kind === "user" && index > 0) tail = { start: index, bytes };
  }
  return tail;
}
