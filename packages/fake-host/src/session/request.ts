import type { SessionCompaction } from "@opencode/plugin/promise/session";
import { send } from "../model/provider.ts";
import { jsonSchemaOf } from "../tools/input.ts";
import { isDirect } from "../tools/registry.ts";
import type { Message, RequestEvent, Tool } from "../types.ts";
import { copyOf } from "./messages.ts";
import type { SessionState } from "./state.ts";

const SYSTEM = ["You are a coding agent.", "The model is scripted.", "Follow the user.", "This is a test."];
const HOOKS = { primary: "context", generate: "generate", compaction: "compaction" } as const;
type Kind = keyof typeof HOOKS;

/** Each kind of request fires its own hook, and no other. */
export async function prepareRequest(session: SessionState, kind: Kind, messages: Message[]) {
  const definitions = offeredTools(session).map(({ id, description, input }) => {
    return [id, { description, input: copyOf(jsonSchemaOf(input)) }];
  });
  const event: SessionCompaction = {
    sessionID: session.id as RequestEvent["sessionID"],
    agent: session.facts.agent as RequestEvent["agent"],
    model: session.modelRef as RequestEvent["model"],
    system: (session.world.options.system ?? SYSTEM).map((text) => ({ type: "text", text })),
    tools: Object.fromEntries(definitions),
    options: kind === "generate" ? {} : { maxTokens: 8192 },
    messages,
  };
  await session.facts.project.sessionHooks.run(HOOKS[kind], event);
  return event;
}

export function sendPrepared(session: SessionState, kind: Kind, { system, tools, messages, options }: RequestEvent) {
  const { world, script, id: sessionID, model } = session;
  return send(world, script, { kind, sessionID, model, system, tools, messages, options });
}

export async function sendSessionRequest(session: SessionState, kind: Kind, messages: Message[]) {
  return sendPrepared(session, kind, await prepareRequest(session, kind, messages));
}

export function offeredTools({ facts, model, permissions }: SessionState): Tool[] {
  const usesPatch = model.id.includes("gpt-") && !/oss|gpt-4/.test(model.id);
  const hidden = usesPatch ? ["edit", "write"] : ["patch"];
  return facts.project.tools
    .list()
    .filter((tool) => isDirect(tool) && !hidden.includes(tool.id))
    .filter((tool) => permissions.offers(tool.options?.permission ?? tool.id));
}
