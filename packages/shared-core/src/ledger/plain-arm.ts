import { isRecallTool } from "../archive/tool-names.ts";
import { HOST_SUMMARY_BYTES, hostCompactsAt, hostTail } from "../host/compaction.ts";
import type { CacheRules } from "../planner/cache-rules.ts";
import type { Tariff } from "../planner/prices.ts";
import { type Entry, isStep } from "../transcript/transcript.ts";
import type { RequestEntry } from "./rows.ts";

type PlainRequest = RequestEntry["plain"];

export interface PlainFacts {
  readonly history: readonly Entry[];
  /** The size of the host's own system text and tools. */
  readonly fixedBytes: number;
  /** What the receipts in this history stand for, beyond their own size. */
  readonly reducedBytes: number;
  readonly previous: PlainRequest | undefined;
  /** Whether the host's own breakpoints would still be in the cache. */
  readonly isWarm: boolean;
  readonly rules: CacheRules;
  readonly window: number | undefined;
  readonly tariff: Tariff;
}

/** The request that the host would have sent without us, with the compactions that it would have made on the way. */
export function plainRequest(facts: PlainFacts): PlainRequest {
  const { history, fixedBytes, previous, isWarm, window, tariff } = facts;
  const stored = history.reduce((sum, entry) => sum + bytesWithoutRecall(entry), facts.reducedBytes);
  // A revert, or a real compaction, can take history back past what we counted as dropped.
  const dropped = previous && previous.dropped < stored ? previous.dropped : 0;
  const bytes = fixedBytes + stored - dropped;
  if (previous && isRecallStep(history.at(-1))) return { bytes, dropped, cost: 0 };

  const isLonger = previous !== undefined && previous.bytes <= bytes;
  const hit = !isWarm ? 0 : isLonger ? previous.bytes : fixedBytes;
  if (window === undefined || tariff.tokens(bytes) < hostCompactsAt(window)) {
    return { bytes, dropped, cost: tariff.request(bytes, hit) };
  }
  const tail = hostTail(history);
  const compacted = fixedBytes + HOST_SUMMARY_BYTES + tail.bytes;
  const cost = compactionCost(facts, bytes, hit, history.slice(tail.start)) + tariff.request(compacted, fixedBytes);
  return { bytes: compacted, dropped: dropped + bytes - compacted, cost };
}

/** The host's summary request stops short of the tail, so it misses a breakpoint that is further back than that. */
function compactionCost({ tariff, rules, fixedBytes }: PlainFacts, bytes: number, hit: number, tail: readonly Entry[]) {
  const sent = Math.max(
    fixedBytes,
    tail.reduce((size, entry) => size - entry.bytes, bytes),
  );
  const isOutOfReach = rules.hits === "breakpoints" && tail.filter(isStep).length > rules.reach;
  return (
    tariff.request(sent, Math.min(hit, isOutOfReach ? fixedBytes : sent)) + tariff.answer(sent, HOST_SUMMARY_BYTES)
  );
}

const isRecallStep = (entry: Entry | undefined) =>
  entry !== undefined && entry.calls.length > 0 && entry.calls.every((call) => isRecallTool(call.tool));

function bytesWithoutRecall(entry: Entry): number {
  if (isRecallStep(entry)) return 0;
  return entry.calls.reduce((bytes, call) => bytes - (isRecallTool(call.tool) ? call.resultBytes : 0), entry.bytes);
}
