import { type Message, promptTokens, type ToolDefinition, type Wire } from "./request.ts";

type Content = string | null | { type: string; text?: string }[];
type ChatMessage = { content?: Content } & (
  | { role: "system" | "user" }
  | { role: "tool"; tool_call_id: string }
  | {
      role: "assistant";
      reasoning_content?: string;
      tool_calls?: { id: string; function: { name: string; arguments: string } }[];
    }
);

interface Body {
  max_tokens?: number;
  max_completion_tokens?: number;
  tools?: { function: { name: string; description: string; parameters: ToolDefinition["schema"] } }[];
  messages: ChatMessage[];
}

/** OpenAI-compatible chat completions. */
export const chat: Wire = {
  read(json) {
    const { max_tokens, max_completion_tokens, tools = [], messages }: Body = JSON.parse(json);
    const all = messages.map(toMessage);
    const start = all.findIndex((message) => message.role !== "system");
    return {
      tools: tools.map(({ function: { name, description, parameters } }) => ({
        name,
        description,
        schema: parameters,
      })),
      system: all
        .slice(0, start)
        .map((message) => message.text)
        .join("\n"),
      messages: all.slice(start),
      maxTokens: max_completion_tokens ?? max_tokens,
      blocks: [...tools, ...messages].map((item) => ({ json: JSON.stringify(item) })),
    };
  },

  write({ reasoning, text, calls = [] }, usage) {
    const deltas = [
      { role: "assistant", reasoning_content: reasoning },
      { content: text },
      ...calls.map(({ id, name, input }, index) => ({
        tool_calls: [{ index, id, type: "function", function: { name, arguments: JSON.stringify(input) } }],
      })),
    ];
    const counts = {
      prompt_tokens: promptTokens(usage),
      prompt_tokens_details: { cached_tokens: usage.cacheRead },
      completion_tokens: usage.output,
      total_tokens: promptTokens(usage) + usage.output,
    };
    const chunks = [
      ...deltas.map((delta) => ({ choices: [{ index: 0, delta }] })),
      { choices: [{ index: 0, delta: {}, finish_reason: calls.length > 0 ? "tool_calls" : "stop" }] },
      { choices: [], usage: counts },
    ];
    return [...chunks.map((chunk) => JSON.stringify(chunk)), "[DONE]"].map((data) => `data: ${data}\n\n`);
  },
};

function toMessage(message: ChatMessage): Message {
  const text = textOf(message.content);
  if (message.role === "tool") return { role: "tool", callID: message.tool_call_id, text };
  if (message.role !== "assistant") return { role: message.role, text };
  const calls = (message.tool_calls ?? []).map(({ id, function: { name, arguments: input } }) => ({
    id,
    name,
    input: JSON.parse(input),
  }));
  return { role: "assistant", text, reasoning: message.reasoning_content ?? "", calls };
}

function textOf(content: Content | undefined): string {
  if (!Array.isArray(content)) return content ?? "";
  return content.map((part) => part.text ?? "[image]").join("\n");
}
