import { type ModelRequest, promptTokens } from "./model/request.ts";

const MAX_BREAKPOINTS = 4;

/** Why a provider would refuse this request. Empty if it is valid. */
export function problems(request: ModelRequest): string[] {
  const { messages, blocks, model, usage } = request;
  const lifetimes = blocks.flatMap((block) => block.breakpoint ?? []);
  const turns = messages.filter((message) => message.role !== "system");
  const isBlank = (message: (typeof messages)[number]) =>
    message.role !== "tool" &&
    message.text.trim() === "" &&
    !(message.role === "assistant" && message.calls.length > 0);
  const rules: [broken: boolean, problem: string][] = [
    [turns[0]?.role !== "user", "the first message is not the user's"],
    [turns.at(-1)?.role === "assistant", "the last message is the assistant's"],
    [messages.some(isBlank), "a message is blank"],
    [!request.text.isWellFormed(), "a message has a lone surrogate"],
    [promptTokens(usage) > model.window, "the prompt is larger than the window"],
    [lifetimes.length > MAX_BREAKPOINTS, "there are more than four cache breakpoints"],
    [lifetimes.join().includes("5m,1h"), "a one-hour breakpoint follows a five-minute one"],
  ];
  return [...rules.flatMap(([broken, problem]) => (broken ? problem : [])), ...unpairedCalls(request)];
}

function unpairedCalls({ messages }: ModelRequest): string[] {
  const found: string[] = [];
  let open = new Set<string>();
  const closeStep = () => found.push(...[...open].map((id) => `call ${id} is not followed by its result`));
  for (const message of messages) {
    if (message.role === "tool") {
      if (!open.delete(message.callID)) found.push(`result ${message.callID} has no call`);
      continue;
    }
    closeStep();
    open = new Set(message.role === "assistant" ? message.calls.map((call) => call.id) : []);
  }
  closeStep();
  return found;
}

/** Whether `next` starts with all of `previous`, byte for byte, cache markers aside. */
export function extendsRequest(previous: ModelRequest, next: ModelRequest): boolean {
  return sharedBlocks(previous, next) === previous.blocks.length;
}

/** How many leading blocks two requests have in common. */
export function sharedBlocks(one: ModelRequest, other: ModelRequest): number {
  const difference = one.blocks.findIndex((block, index) => block.json !== other.blocks[index]?.json);
  return difference === -1 ? one.blocks.length : difference;
}

/** The indexes of the requests that do not extend the one before. */
export function rewrites(requests: readonly ModelRequest[]): number[] {
  return requests.flatMap((request, index) => {
    const previous = requests[index - 1];
    return previous && !extendsRequest(previous, request) ? index : [];
  });
}
