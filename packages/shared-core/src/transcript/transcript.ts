import { partBytes, type ResultPart } from "../host/messages.ts";
import type { HostMessage } from "../host/types.ts";

/** The unit that history is cut into. A step is an assistant message with all of its results. */
export interface Entry {
  /** "unknown" holds something that we do not understand, and so never remove. */
  kind: "user" | "step" | "system" | "checkpoint" | "unknown";
  /** Built from call ids, so that it is the same after a restart and in a fork. */
  readonly key: string;
  readonly messages: HostMessage[];
  readonly calls: Call[];
  bytes: number;
}

export interface Call {
  readonly key: string;
  readonly id: string;
  readonly tool: string;
  readonly input: unknown;
  result: ResultPart | undefined;
  resultBytes: number;
}

const KINDS: Readonly<Record<string, Entry["kind"]>> = { user: "user", assistant: "step", system: "system" };
const KNOWN_PARTS = new Set(["text", "reasoning", "media", "tool-call", "tool-result"]);

export function readTranscript(messages: readonly HostMessage[]): Entry[] {
  const entries: Entry[] = [];
  const keyOf = createKeys();
  let step: Entry | undefined;
  for (const message of messages) {
    const isResult = message.role === "tool" && step !== undefined;
    const entry = isResult && step ? absorbSince(step, entries) : startEntry(message, keyOf, entries);
    if (message.role === "assistant") step = entry;
    addMessage(entry, message);
  }
  return entries;
}

function startEntry(message: HostMessage, keyOf: ReturnType<typeof createKeys>, entries: Entry[]): Entry {
  const calls: Call[] = [];
  for (const part of message.content) {
    if (part.type !== "tool-call") continue;
    const { id, name: tool, input } = part;
    calls.push({ key: keyOf.call(id), id, tool, input, result: undefined, resultBytes: 0 });
  }
  const key = calls[0]?.key ?? keyOf.message(message.role);
  const entry: Entry = { kind: KINDS[message.role] ?? "unknown", key, messages: [], calls, bytes: 0 };
  entries.push(entry);
  return entry;
}

/** Whatever stands between a call and its result belongs to the step, so that no cut can part them. */
function absorbSince(step: Entry, entries: Entry[]): Entry {
  if (entries.at(-1) === step) return step;
  for (const between of entries.splice(entries.lastIndexOf(step) + 1)) {
    step.messages.push(...between.messages);
    step.bytes += between.bytes;
  }
  step.kind = "unknown";
  return step;
}

function addMessage(entry: Entry, message: HostMessage): void {
  entry.messages.push(message);
  for (const part of message.content) {
    const bytes = partBytes(part);
    entry.bytes += bytes;
    if (entry.kind !== "system" && !KNOWN_PARTS.has(part.type)) entry.kind = "unknown";
    if (part.type !== "tool-result") continue;
    const call = entry.calls.find(({ id, result }) => id === part.id && !result);
    if (!call) continue;
    call.result = part;
    call.resultBytes = bytes;
  }
}

/** Some providers repeat call ids. A message without calls is named by its place after the last call. */
function createKeys() {
  const seen = new Map<string, number>();
  let lastCall = "";
  const numbered = (name: string) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count === 1 ? name : `${name}#${count}`;
  };
  return {
    call(id: string) {
      lastCall = numbered(id);
      return lastCall;
    },
    message: (role: string) => numbered(`${lastCall}>${role}`),
  };
}

export const bytesOf = (entries: readonly Entry[]) => entries.reduce((sum, entry) => sum + entry.bytes, 0);

export const messagesOf = (entries: readonly Entry[]): HostMessage[] => entries.flatMap((entry) => entry.messages);

export const isStep = (entry: Entry) => entry.messages[0]?.role === "assistant";

/** The size of what the model wrote itself. */
export function answerBytes(entries: readonly Entry[]): number {
  let bytes = 0;
  for (const entry of entries) {
    if (isStep(entry)) bytes += entry.bytes;
    for (const call of entry.calls) bytes -= call.resultBytes;
  }
  return bytes;
}

/** For each entry, the number of requests that it has gone out in: one for each later step. */
export function sendCounts(entries: readonly Entry[]): number[] {
  let later = entries.filter(isStep).length;
  return entries.map((entry) => (isStep(entry) ? --later : later));
}
