import type { ModelRequest, ToolCall } from "./request.ts";

export interface Answer {
  readonly reasoning?: string;
  readonly text?: string;
  readonly calls?: readonly ToolCall[];
  /** Stalls the stream before the last call. If it resolves to "disconnect", the rest never comes. */
  readonly beforeLastCall?: () => Promise<unknown>;
}

export interface Refusal {
  readonly httpStatus: number;
  readonly message?: string;
}

/** Text that ends the turn, one call, parallel calls, a whole answer, or an HTTP failure. */
export type Reply = string | ToolCall | ToolCall[] | Answer | Refusal;
export type Step = Reply | ((request: ModelRequest) => Reply | Promise<Reply>);

/** OpenCode refuses a summary that lacks its template's headings. */
const SUMMARY = "## Objective\n- Continue the scripted task.";

/** What the model says in one session. */
export class Script {
  readonly steps: Step[] = [];
  /** Answers summaries and other requests that are not agent steps. */
  side: Step = SUMMARY;

  async reply(request: ModelRequest): Promise<Answer | Refusal> {
    if (request.kind === "title") return { text: "Scripted session" };
    const step = request.kind === "primary" ? (this.steps.shift() ?? "Done.") : this.side;
    const reply = typeof step === "function" ? await step(request) : step;
    if (typeof reply === "string") return { text: reply };
    if (Array.isArray(reply)) return { calls: reply };
    return "name" in reply ? { calls: [reply] } : reply;
  }
}
