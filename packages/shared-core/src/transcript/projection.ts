import { attachmentsOf, mapParts, partBytes, userMessage, withResultText } from "../host/messages.ts";
import type { HostPart } from "../host/types.ts";
import { bytesOf, type Entry } from "./transcript.ts";
import type { Fold, Pack } from "./view.ts";

/** History as the model sees it. */
export interface Projection {
  readonly entries: readonly Entry[];
  readonly fold: Fold | undefined;
  /** What the placeholders and the checkpoint take out of the request. */
  readonly packedBytes: number;
  readonly foldedBytes: number;
}

/** Never changes `history` or its messages. */
export function project(
  history: readonly Entry[],
  packs: ReadonlyMap<string, Pack>,
  fold: Fold | undefined,
): Projection {
  const folded = fold ? applyFold(history, fold) : history;
  const entries = packs.size > 0 ? folded.map((entry) => applyPacks(entry, packs)) : folded;
  const foldedSize = bytesOf(folded);
  return { entries, fold, packedBytes: foldedSize - bytesOf(entries), foldedBytes: bytesOf(history) - foldedSize };
}

/** System updates, and whatever we do not understand, outlive a fold. */
export const survivesFold = (entry: Entry) => entry.kind === "system" || entry.kind === "unknown";

function applyFold(history: readonly Entry[], fold: Fold): Entry[] {
  // The host's compaction request may hold only the older part of history, all of it folded.
  const cut = history.findIndex((entry) => entry.key === fold.through) + 1 || history.length;
  const head = history.slice(0, cut);
  const start = head.findIndex((entry) => !survivesFold(entry));
  const survivors = head.slice(Math.max(0, start)).filter(survivesFold);
  return [
    ...head.slice(0, Math.max(0, start)),
    ...survivors.filter((entry) => entry.kind === "system"),
    checkpointEntry(head, fold),
    ...survivors.filter((entry) => entry.kind !== "system"),
    ...history.slice(cut),
  ];
}

function checkpointEntry(head: readonly Entry[], fold: Fold): Entry {
  const prompts = head.filter((entry) => entry.kind === "user" && fold.attachments.includes(entry.key));
  const message = userMessage(
    fold.checkpoint,
    prompts.flatMap((entry) => entry.messages.flatMap(attachmentsOf)),
  );
  const bytes = message.content.reduce((sum, part) => sum + partBytes(part), 0);
  return { kind: "checkpoint", key: `${fold.through}>checkpoint`, messages: [message], calls: [], bytes };
}

function applyPacks(entry: Entry, packs: ReadonlyMap<string, Pack>): Entry {
  if (!entry.calls.some((call) => packs.has(call.key))) return entry;
  const replaced = new Map<HostPart, HostPart>();
  let bytes = entry.bytes;
  const calls = entry.calls.map((call) => {
    const pack = packs.get(call.key);
    // A result of another size is not the one that was archived: another plugin has changed it.
    if (!call.result || pack?.bytes !== call.resultBytes) return call;
    const result = withResultText(call.result, pack.placeholder);
    const resultBytes = partBytes(result);
    replaced.set(call.result, result);
    bytes += resultBytes - call.resultBytes;
    return { ...call, result, resultBytes };
  });
  const messages = entry.messages.map((message) =>
    message.role === "tool" ? mapParts(message, (part) => replaced.get(part) ?? part) : message,
  );
  return { ...entry, messages, calls, bytes };
}
