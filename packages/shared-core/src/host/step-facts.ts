import type { HostContext, HostEvent } from "./types.ts";

/** Something that happened in a step, which is one assistant message and its calls. */
export type StepFact = { readonly step: string } & (
  | { readonly kind: "named"; readonly callID: string; readonly tool: string }
  /** `input` is as the model wrote it. The tool hooks get it repaired, without the keys that the tool does not know. */
  | { readonly kind: "called"; readonly callID: string; readonly input: unknown }
  | { readonly kind: "asked"; readonly callID: string; readonly requestID: string }
  /** The call has a stored result, or was interrupted. */
  | { readonly kind: "ended"; readonly callID: string }
  /** The model has finished, or its stream broke: no more calls will come. */
  | { readonly kind: "streamed" }
  | { readonly kind: "closed" }
);

export function stepFactOf(event: HostEvent): StepFact | undefined {
  switch (event.type) {
    case "session.tool.input.started":
      return { step: event.data.assistantMessageID, kind: "named", callID: event.data.id, tool: event.data.name };
    case "session.tool.called":
      return { step: event.data.assistantMessageID, kind: "called", callID: event.data.id, input: event.data.input };
    case "permission.asked": {
      const { source, id } = event.data;
      return source && { step: source.messageID, kind: "asked", callID: source.id, requestID: id };
    }
    case "session.tool.success":
    case "session.tool.failed":
      return { step: event.data.assistantMessageID, kind: "ended", callID: event.data.id };
    case "session.step.streamed":
      return { step: event.data.assistantMessageID, kind: "streamed" };
    case "session.step.ended":
    case "session.step.failed":
      return { step: event.data.assistantMessageID, kind: "closed" };
    default:
      return undefined;
  }
}

/**
 * The id of a permission request that the user declined. Nothing else tells of it in time: the call skips
 * `execute.after`, and is reported as failed only once every other call of its step has finished.
 */
export const declinedRequestOf = (event: HostEvent): string | undefined =>
  event.type === "permission.replied" && event.data.reply === "reject" ? event.data.requestID : undefined;

/** What stored history says of a step. The host loads the whole history for this. */
export async function storedStepFacts(ctx: HostContext, sessionID: string, step: string): Promise<StepFact[]> {
  const message = (await ctx.session.context({ sessionID })).findLast(({ id }) => id === step);
  if (message?.type !== "assistant") return [{ step, kind: "streamed" }];
  const calls = message.content.flatMap((item): StepFact[] => {
    if (item.type !== "tool" || item.state.status === "streaming") return [];
    const call = { step, callID: item.id };
    return [
      { ...call, kind: "named", tool: item.name },
      { ...call, kind: "called", input: item.state.input },
      ...(item.state.status === "running" ? [] : [{ ...call, kind: "ended" as const }]),
    ];
  });
  return message.time.streamed === undefined ? calls : [...calls, { step, kind: "streamed" }];
}
