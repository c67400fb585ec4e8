import type { ToolEditor } from "@opencode/plugin/promise/tool";
import type { RequestEvent, ToolAfterEvent } from "./types.ts";

export interface ToolReply {
  readonly content: string;
  /** An expected failure is a normal reply with `error` set. */
  readonly metadata?: Record<string, unknown>;
}

export interface ToolSpec<Caller> {
  readonly name: string;
  readonly description: string;
  readonly input: RequestEvent["tools"][string]["input"];
  run(input: unknown, caller: Caller, callID: string): Promise<ToolReply>;
}

/** The tool that runs Code Mode scripts. Calls made by a script fire the tool hooks with the script's call id. */
export const CODE_MODE_TOOL = "execute";

export function addTool(editor: ToolEditor, { name, description, input, run }: ToolSpec<string>): void {
  editor.add({
    name,
    description,
    input,
    // Otherwise only Code Mode scripts could reach it.
    options: { codemode: false },
    async execute(given, call) {
      const { content, metadata } = await run(given, call.sessionID, call.id);
      // With `truncated` set, the host does not cut the reply again.
      return { content, metadata: { ...metadata, truncated: false } };
    },
  });
}

export function appendToResult(event: Extract<ToolAfterEvent, { status: "completed" }>, text: string): void {
  const { content = [] } = event.result;
  const items = typeof content === "string" ? [{ type: "text" as const, text: content }] : content;
  event.result = { ...event.result, content: [...items, { type: "text", text }] };
}
