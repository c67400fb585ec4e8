import type { StoredMessage } from "../history.ts";
import type { Model } from "../options.ts";
import type { Answer } from "./script.ts";

export const HEADERS = { session: "x-live-session", kind: "x-live-kind", history: "x-live-history" } as const;

/** "stateless" is a call that belongs to no session, such as `ctx.generate.text`. */
export type RequestKind = "primary" | "compaction" | "title" | "generate" | "stateless";

export interface ToolDefinition {
  readonly name: string;
  readonly description: string;
  readonly schema: { readonly properties?: Record<string, unknown> };
}

export interface ToolCall {
  readonly id: string;
  readonly name: string;
  readonly input: unknown;
}

export interface ToolResult {
  readonly role: "tool";
  readonly callID: string;
  /** The text items joined by newlines. */
  readonly text: string;
}

export type Message =
  | { readonly role: "user" | "system"; readonly text: string }
  | { readonly role: "assistant"; readonly text: string; readonly reasoning: string; readonly calls: ToolCall[] }
  | ToolResult;

/** The unit of caching: a tool, a system part or a part of a message, as sent but for its cache marker. */
export interface Block {
  readonly json: string;
  /** The lifetime that a cache breakpoint on this block asks for. */
  readonly breakpoint?: "5m" | "1h" | undefined;
  /** Follows another call, or another result, and so shares its place in the cache's look-back. */
  readonly continuesRun?: boolean;
}

/** A request in the same shape for every protocol. */
export interface RequestView {
  readonly tools: ToolDefinition[];
  readonly system: string;
  readonly messages: Message[];
  readonly maxTokens: number | undefined;
  readonly blocks: Block[];
}

export interface Usage {
  /** Tokens that were neither read from the cache nor written to it. */
  readonly input: number;
  readonly cacheRead: number;
  readonly cacheWrite: number;
  /** The part of `cacheWrite` that is kept for an hour. */
  readonly cacheWriteHour: number;
  readonly output: number;
}

export interface ModelRequest extends RequestView {
  readonly sessionID: string | undefined;
  readonly kind: RequestKind;
  readonly model: Model;
  /** The JSON body as it came over the wire. */
  readonly body: unknown;
  /** The text of each tool result, by call id. */
  readonly results: Record<string, string>;
  /** The text of every message. */
  readonly text: string;
  /** With `recordHistory`: what OpenCode had stored when the request left. */
  readonly history: readonly StoredMessage[] | undefined;
  /** `output` is 0 until the model has answered. */
  usage: Usage;
}

export interface Wire {
  read(body: string): RequestView;
  /** The server-sent events of one answer. */
  write(answer: Answer, usage: Usage): string[];
}

export const promptTokens = (usage: Usage): number => usage.input + usage.cacheRead + usage.cacheWrite;
