import type { Message, Part, StoredMessage, StoredPrompt, StoredStep, StoredTool } from "../types.ts";

type MediaPart = Extract<Part, { type: "media" }>;

export const userText = (text: string): Message => ({ role: "user", content: [{ type: "text", text }] });

/** A deep copy of JSON data. Unlike `structuredClone` it shares the strings, which are most of a history. */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy = { ...value };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}

/** A stored message in the shape that the request hooks get. */
export function toMessages(stored: StoredMessage): Message[] {
  switch (stored.type) {
    case "user":
      return [{ id: stored.id, role: "user", content: [{ type: "text", text: stored.text }, ...mediaOf(stored)] }];
    case "synthetic":
      return [{ id: stored.id, ...userText(stored.text) }];
    case "system":
      return [{ role: "system", content: [{ type: "text", text: stored.text }] }];
    case "assistant":
      return stepMessages(stored);
    case "compaction": {
      if (stored.status !== "completed") return [];
      const recent = stored.metadata?.recent ? `\n<recent-context>\n${stored.metadata.recent}\n</recent-context>` : "";
      const text = `<conversation-checkpoint>\n<summary>\n${stored.summary}\n</summary>${recent}\n</conversation-checkpoint>`;
      return [{ id: stored.id, ...userText(text) }];
    }
    default:
      return [];
  }
}

function mediaOf({ files = [] }: StoredPrompt): MediaPart[] {
  return files.map(({ data, mime, name }) => ({
    type: "media",
    media: { source: { type: "base64", data, mediaType: mime } } as MediaPart["media"],
    ...(name && { filename: name }),
  }));
}

function stepMessages({ id, content }: StoredStep): Message[] {
  if (content.length === 0) return [];
  const parts = content.map((item): Part => {
    if (item.type === "text") return { type: "text", text: item.text };
    if (item.type === "reasoning") {
      return { type: "reasoning", text: item.text, providerMetadata: { anthropic: { signature: "scripted" } } };
    }
    return {
      type: "tool-call",
      id: item.id,
      name: item.name,
      input: copyOf(item.state.input),
      providerExecuted: false,
    };
  });
  return [{ id, role: "assistant", content: parts }, ...content.filter((item) => item.type === "tool").map(toResult)];
}

function toResult({ id, name, state }: StoredTool): Message {
  const part = { type: "tool-result", id, name, result: resultOf(state), providerExecuted: false } as const;
  return { role: "tool", content: [part] };
}

function resultOf(state: StoredTool["state"]): Extract<Part, { type: "tool-result" }>["result"] {
  if (state.status !== "completed") {
    const error = state.status === "error" ? state.error : { type: "tool.execution", message: "Tool result missing" };
    return { type: "error", value: { error: { ...error }, content: [] } };
  }
  const [first, second] = state.content;
  if (first.type === "text" && !second) return { type: "text", value: first.text };
  const value = state.content.map((item) => (item.type === "text" ? { ...item } : { ...item, name: item.name ?? "" }));
  return { type: "content", value };
}
