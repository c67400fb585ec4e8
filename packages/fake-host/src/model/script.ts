import { randomBytes } from "node:crypto";
import type { Result } from "@opencode/plugin/promise/tool";
import type { ModelRequest } from "./request.ts";

export interface ToolCall {
  readonly id: string;
  readonly name: string;
  readonly input: unknown;
  /** Stands in for the tool, which then need not exist. The hooks still run. */
  readonly result?: Result | Error;
}

export interface Answer {
  readonly reasoning?: string;
  readonly text?: string;
  readonly calls?: readonly ToolCall[];
}

/** Text that ends the turn, one call, parallel calls, a whole answer, or an HTTP failure. */
export type Reply = string | ToolCall | ToolCall[] | Answer | { readonly httpStatus: number };
export type Step = Reply | ((request: ModelRequest) => Reply | Promise<Reply>);

export function call(name: string, input: unknown, id = `call_${randomBytes(6).toString("hex")}`): ToolCall {
  return { id, name, input };
}

/** What the model says in one session. */
export class Script {
  steps: Step[] = [];
  /** Answers summaries and other requests that are not agent steps. */
  side: Step = "## Objective\n- Continue the scripted task.";

  async reply(request: ModelRequest): Promise<Answer | { readonly httpStatus: number }> {
    const step = request.kind === "primary" ? (this.steps.shift() ?? "Done.") : this.side;
    const reply = typeof step === "function" ? await step(request) : step;
    if (typeof reply === "string") return { text: reply };
    if (Array.isArray(reply)) return { calls: reply };
    return "name" in reply ? { calls: [reply] } : reply;
  }
}
