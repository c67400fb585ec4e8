import type { Block, Message, ToolDefinition, Wire } from "./request.ts";

type Marked = { cache_control?: { ttl?: string } };
type Content = string | Part[];
type Part = Marked &
  (
    | { type: "text"; text: string }
    | { type: "thinking"; thinking: string }
    | { type: "tool_use"; id: string; name: string; input: unknown }
    | { type: "tool_result"; tool_use_id: string; content?: Content }
    | { type: "image" | "document" }
  );

interface Body {
  max_tokens?: number;
  tools?: (Marked & { name: string; description: string; input_schema: ToolDefinition["schema"] })[];
  system?: Content;
  messages: { role: "user" | "assistant" | "system"; content: Content }[];
}

/** Anthropic Messages. */
export const anthropic: Wire = {
  read(json) {
    const { max_tokens, tools = [], system, messages }: Body = JSON.parse(json);
    return {
      tools: tools.map(({ name, description, input_schema }) => ({ name, description, schema: input_schema })),
      system: textOf(system),
      messages: messages.flatMap(toMessages),
      maxTokens: max_tokens,
      blocks: [
        ...[...tools, ...partsOf(system)].map((item) => toBlock(item)),
        ...messages.flatMap(({ role, content }) =>
          partsOf(content).map((part, index, parts) => ({
            ...toBlock(part, role),
            continuesRun: part.type.startsWith("tool_") && parts[index - 1]?.type === part.type,
          })),
        ),
      ],
    };
  },

  write({ reasoning, text, calls = [] }, usage) {
    const contents: { start: object; deltas: object[] }[] = [];
    if (reasoning) {
      const deltas = [
        { type: "thinking_delta", thinking: reasoning },
        { type: "signature_delta", signature: "scripted" },
      ];
      contents.push({ start: { type: "thinking", thinking: "" }, deltas });
    }
    if (text) contents.push({ start: { type: "text", text: "" }, deltas: [{ type: "text_delta", text }] });
    for (const { id, name, input } of calls) {
      const deltas = [{ type: "input_json_delta", partial_json: JSON.stringify(input) }];
      contents.push({ start: { type: "tool_use", id, name, input: {} }, deltas });
    }

    const counts = {
      input_tokens: usage.input,
      cache_read_input_tokens: usage.cacheRead,
      cache_creation_input_tokens: usage.cacheWrite,
      output_tokens: usage.output,
    };
    const events = [
      { type: "message_start", message: { id: "msg_scripted", role: "assistant", content: [], usage: counts } },
      ...contents.flatMap(({ start, deltas }, index) => [
        { type: "content_block_start", index, content_block: start },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: { stop_reason: calls.length > 0 ? "tool_use" : "end_turn" }, usage: counts },
      { type: "message_stop" },
    ];
    return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  },
};

function toMessages({ role, content }: Body["messages"][number]): Message[] {
  const parts = partsOf(content);
  if (role === "assistant") {
    const reasoning = parts.flatMap((part) => (part.type === "thinking" ? part.thinking : [])).join("\n");
    const calls = parts.flatMap((part) =>
      part.type === "tool_use" ? { id: part.id, name: part.name, input: part.input } : [],
    );
    return [{ role, text: textOf(parts), reasoning, calls }];
  }
  return parts.map((part) =>
    part.type === "tool_result"
      ? { role: "tool", callID: part.tool_use_id, text: textOf(part.content) }
      : { role, text: textOf([part]) },
  );
}

function toBlock({ cache_control, ...item }: Marked, role?: string): Block {
  const breakpoint = cache_control && (cache_control.ttl === "1h" ? "1h" : "5m");
  return { json: JSON.stringify({ role, ...item }), breakpoint };
}

function partsOf(content: Content = []): Part[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

function textOf(content: Content | undefined): string {
  return partsOf(content)
    .flatMap((part) => {
      if (part.type === "image" || part.type === "document") return `[${part.type}]`;
      return part.type === "text" ? part.text : [];
    })
    .join("\n");
}
