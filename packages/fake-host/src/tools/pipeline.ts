import { join } from "node:path";
import type { Result } from "@opencode/plugin/promise/tool";
import type { ToolCall } from "../model/script.ts";
import type { Project } from "../plugin/project.ts";
import { copyOf } from "../session/messages.ts";
import { offeredTools } from "../session/request.ts";
import type { SessionState } from "../session/state.ts";
import type { AfterEvent, BeforeEvent, CallIdentity, Tool } from "../types.ts";
import { asToolError, storedError, tagOf, toolError } from "./errors.ts";
import { jsonSchemaOf, repair, validate } from "./input.ts";
import { keepEnd } from "./truncate.ts";

/** A model's call, from its raw input to what is stored. */
export async function runCall(session: SessionState, call: ToolCall, identity: CallIdentity, signal: AbortSignal) {
  const tool = call.result ? standIn(call, call.result) : offeredTools(session).find(({ id }) => id === call.name);
  try {
    if (!tool) throw toolError(`No tool named "${call.name}" is currently available.`);
    const result = await runHooked(session.facts.project, tool, call.input, identity, signal);
    return { status: "completed" as const, ...(await toStored(session, result)) };
  } catch (error) {
    if (tagOf(error) === "Permission.DeclinedError") return "declined";
    return { status: "error" as const, error: storedError(asToolError(error)) };
  }
}

/** Input repair, `execute.before`, validation, the tool itself and `execute.after`. */
export async function runHooked(
  { toolHooks }: Project,
  tool: Tool,
  rawInput: unknown,
  identity: CallIdentity,
  signal: AbortSignal,
): Promise<Result> {
  const before: BeforeEvent = { ...identity, tool: tool.id, input: repair(rawInput ?? {}, jsonSchemaOf(tool.input)) };
  await toolHooks.run("execute.before", before);
  let after: AfterEvent;
  try {
    validate(tool, before.input);
    const result = await tool.execute(before.input, { ...identity, signal, progress: async () => {} });
    after = { ...before, status: "completed", result: { ...result, content: itemsOf(result) } };
  } catch (error) {
    if (tagOf(error) === "Permission.DeclinedError") throw error;
    after = { ...before, status: "error", error: asToolError(error) };
  }
  signal.throwIfAborted();
  if (after.status === "completed" && after.result.output !== undefined && !tool.output) {
    throw toolError("Tool result declared output without an output schema");
  }
  await toolHooks.run("execute.after", after);
  if (after.status === "error") throw after.error;
  return after.result;
}

function standIn({ name }: ToolCall, result: Result | Error): Tool {
  const execute = () => (result instanceof Error ? Promise.reject(result) : Promise.resolve(copyOf(result)));
  return { id: name, name, description: "", input: {}, output: {}, execute };
}

export function itemsOf({ content, output }: Result) {
  if (typeof content === "object" && content.length > 0) return content;
  const text = typeof content === "string" ? content : typeof output === "string" ? output : JSON.stringify(output);
  return [{ type: "text" as const, text: text ?? "" }];
}

/** The second truncation: a result that does not say whether it was cut keeps only its head. */
async function toStored({ world }: SessionState, result: Result) {
  const content = copyOf(itemsOf(result));
  const metadata = JSON.parse(JSON.stringify(result.metadata ?? {}));
  if (metadata.truncated !== undefined) return { content, metadata };
  const text = content.flatMap((item) => (item.type === "text" ? item.text : [])).join("\n");
  const head = await keepEnd("head", text, join(world.dataDirectory, "tool-output", world.newID("tool")));
  if (head === undefined) return { content, metadata: { ...metadata, truncated: false } };
  const files = content.filter((item) => item.type !== "text");
  return { content: [{ type: "text", text: head }, ...files], metadata: { ...metadata, truncated: true } };
}
