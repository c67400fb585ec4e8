export { createFakeHost, type FakeHost } from "./host.ts";
export { PromptCache } from "./model/cache.ts";
export type { ModelRequest } from "./model/request.ts";
export { call, type Step, type ToolCall } from "./model/script.ts";
export type { FakeHostOptions, Model } from "./options.ts";
export type { FakeSession } from "./session/session.ts";
