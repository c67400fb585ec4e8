import { stringsIn } from "../model/blocks.ts";
import type { StoredMessage } from "../types.ts";
import { toMessages, userText } from "./messages.ts";
import { prepareRequest, sendPrepared } from "./request.ts";
import type { SessionState } from "./state.ts";

const RECENT_CHARS = 60_000;
const RESULT_CHARS = 1250;
const CHARS_PER_TOKEN = 4;

/** The size is the provider's count of the last step, plus an estimate of what has followed it. */
export function isWindowFull({ current, model }: SessionState): boolean {
  const index = current.findLastIndex((message) => message.type === "assistant" && message.tokens);
  const last = current[index];
  if (last?.type !== "assistant" || !last.tokens) return false;
  const { input, output, cache } = last.tokens;
  const unseen = current.slice(index).flatMap(toMessages).slice(1);
  const chars = stringsIn(unseen).reduce((sum, text) => sum + text.length, 0);
  const reserve = Math.max(0.15 * model.window, Math.min(16_000, model.window / 2));
  return input + output + cache.read + cache.write + chars / CHARS_PER_TOKEN >= model.window - reserve;
}

/** History becomes one message: a summary, and a flat transcript of the newest part. */
export async function compact(session: SessionState, reason: "auto" | "manual"): Promise<void> {
  const { world, current, id: sessionID } = session;
  world.events.emit("session.compaction.started", { sessionID, reason });
  const event = await prepareRequest(session, "compaction", session.messages());
  let summary = event.result?.summary;
  if (summary === undefined) {
    event.messages = [...event.messages, userText("Summarise the conversation so far.")];
    summary = (await sendPrepared(session, "compaction", event)).answer.text ?? "";
  }
  const time = { created: world.clock.now() };
  const metadata = { recent: recentTranscript(current) };
  session.stored.push({
    type: "compaction",
    id: world.newID("msg"),
    time,
    status: "completed",
    reason,
    summary,
    metadata,
  });
  world.events.emit("session.compaction.ended", { sessionID, reason, text: summary });
}

/** It starts at the prompt whose turn fills the budget or, if that is the first prompt, at the last. */
function recentTranscript(messages: readonly StoredMessage[]): string {
  const texts = messages.map(flatten);
  let chars = 0;
  const full = texts.findLastIndex((text) => {
    chars += text.length;
    return chars > RECENT_CHARS;
  });
  const prompts = [...messages.keys()].filter((index) => index > 0 && messages[index]?.type === "user");
  const start = prompts.findLast((index) => index <= full) ?? prompts.at(-1);
  return start === undefined ? "" : texts.slice(start).join("");
}

function flatten(message: StoredMessage): string {
  if (message.type === "user") return `[User]: ${message.text}\n`;
  const lines = (message.type === "assistant" ? message.content : []).map((item) => {
    if (item.type !== "tool") return item.type === "text" ? `[Assistant]: ${item.text}\n` : "";
    const { state } = item;
    const texts = state.status === "completed" ? state.content.map((one) => (one.type === "text" ? one.text : "")) : [];
    const result = texts.join("\n").slice(0, RESULT_CHARS).toWellFormed();
    return `[Assistant tool call]: ${item.name}(${JSON.stringify(state.input)})\n[Tool result]: ${result}\n`;
  });
  return lines.join("");
}
