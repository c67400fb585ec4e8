import type { Plugin } from "@opencode/plugin";
import type { SessionContext } from "@opencode/plugin/promise/session";
import type { Info, ToolContext, ToolDomain } from "@opencode/plugin/promise/tool";

export type Context = Plugin.Context;
export type Message = SessionContext["messages"][number];
export type Part = Message["content"][number];
export type RequestEvent = SessionContext;

export type HostEvent = ReturnType<Context["event"]["subscribe"]> extends AsyncIterable<infer Event> ? Event : never;

export type SessionInfo = Awaited<ReturnType<Context["session"]["get"]>>;
export type StoredMessage = Awaited<ReturnType<Context["session"]["context"]>>[number];
export type StoredPrompt = Extract<StoredMessage, { type: "user" }>;
export type StoredStep = Extract<StoredMessage, { type: "assistant" }>;
export type StoredTool = Extract<StoredStep["content"][number], { type: "tool" }>;
export type FinishedState = Extract<StoredTool["state"], { status: "completed" | "error" }>;

export type Tool = Info & { readonly id: string };
export type CallIdentity = Omit<ToolContext, "signal" | "progress">;
type ToolEvent = Parameters<Parameters<ToolDomain["hook"]>[1]>[0];
export type AfterEvent = Extract<ToolEvent, { status: string }>;
export type BeforeEvent = Exclude<ToolEvent, AfterEvent>;
export type ToolError = Extract<AfterEvent, { status: "error" }>["error"];
