import type { Model } from "../options.ts";
import type { Message, Part, RequestEvent } from "../types.ts";
import type { Usage } from "./cache.ts";

export type Content = Pick<RequestEvent, "system" | "tools" | "messages" | "options">;

/** A request as the hooks left it. */
export interface ModelRequest extends Content {
  /** "stateless" is a call that belongs to no session: `ctx.generate.text`. */
  readonly kind: "primary" | "compaction" | "generate" | "stateless";
  readonly sessionID: string | undefined;
  readonly model: Model;
  /** The text of each tool result, by call id. */
  readonly results: Record<string, string>;
  /** The text of every message and result. */
  readonly text: string;
  /** `output` is 0 until the model has answered. */
  usage: Usage & { readonly output: number };
  /** What the provider charges for it. */
  dollars: number;
}

export function createRequest(facts: Omit<ModelRequest, "results" | "text" | "dollars">): ModelRequest {
  return {
    ...facts,
    dollars: 0,
    get results() {
      const results = partsOf(facts.messages).filter((part) => part.type === "tool-result");
      return Object.fromEntries(results.map((part) => [part.id, resultTexts(part).join("\n")]));
    },
    get text() {
      const textsOf = (part: Part) => (part.type === "tool-result" ? resultTexts(part) : []);
      return partsOf(facts.messages)
        .flatMap((part) => (part.type === "text" ? part.text : textsOf(part)))
        .join("\n");
    },
  };
}

const partsOf = (messages: readonly Message[]) => messages.flatMap((message) => message.content);

export function resultTexts({ result }: Extract<Part, { type: "tool-result" }>): string[] {
  if (result.type === "content") return result.value.flatMap((item) => (item.type === "text" ? item.text : []));
  return [typeof result.value === "string" ? result.value : JSON.stringify(result.value)];
}
