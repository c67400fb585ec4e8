import type { DataOf } from "../events.ts";
import type { ModelRequest } from "../model/request.ts";
import type { Answer, ToolCall } from "../model/script.ts";
import { runCall } from "../tools/pipeline.ts";
import type { CallIdentity, FinishedState, StoredStep, StoredTool } from "../types.ts";
import { copyOf } from "./messages.ts";
import { prepareRequest, sendPrepared } from "./request.ts";
import type { SessionState } from "./state.ts";

/** One request and its calls. Resolves to whether the model has more to do. */
export async function runStep(session: SessionState, stop: AbortController): Promise<boolean> {
  const { world, id: sessionID } = session;
  const event = await unlessAborted(prepareRequest(session, "primary", session.messages()), stop.signal);
  await session.deliverLaggingEvents();
  stop.signal.throwIfAborted();
  const { request, answer } = await unlessAborted(sendPrepared(session, "primary", event), stop.signal);

  const step = storedStep(session, request, answer);
  const ids = { sessionID, assistantMessageID: step.id };
  session.stored.push(step);
  world.events.emit("session.step.started", {
    ...ids,
    agent: step.agent,
    model: step.model,
    started: step.time.created,
  });
  const calls = (answer.calls ?? []).map((call) => ({ call, stored: record(session, step, call) }));
  world.events.emit("session.step.streamed", ids);
  await world.events.settled();

  const outcomes = await Promise.all(calls.map(({ call, stored }) => finish(session, step, call, stored, stop.signal)));
  step.time.completed = world.clock.now();
  const { finish: reason, cost, tokens } = step;
  session.lagging.push(() => world.events.emit("session.step.ended", { ...ids, finish: reason, cost, tokens }));
  if (outcomes.includes("declined")) stop.abort("shutdown");
  stop.signal.throwIfAborted();
  return calls.length > 0;
}

/** An interrupt ends the wait, not the work: a hook that is running goes on. */
export function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

function storedStep(session: SessionState, { usage, dollars }: ModelRequest, { reasoning, text, calls }: Answer) {
  const now = session.world.clock.now();
  const cache = { read: usage.cacheRead, write: usage.cacheWrite };
  const content: StoredStep["content"] = [];
  if (reasoning) content.push({ type: "reasoning", text: reasoning });
  if (text) content.push({ type: "text", text });
  const time: StoredStep["time"] = { created: now, streamed: now };
  return {
    type: "assistant",
    id: session.world.newID("msg"),
    agent: session.facts.agent,
    model: session.modelRef,
    finish: calls?.length ? "tool-calls" : "stop",
    cost: dollars,
    tokens: { input: usage.input, output: usage.output, reasoning: 0, cache },
    time,
    content,
  } as const satisfies StoredStep;
}

/** The raw input is stored before any repair or hook. */
function record({ world, id: sessionID }: SessionState, step: StoredStep, { id, name, input }: ToolCall): StoredTool {
  const state = { status: "running", input: JSON.parse(JSON.stringify(input ?? {})), metadata: {} } as const;
  const stored: StoredTool = { type: "tool", id, name, state, time: { created: step.time.created } };
  step.content.push(stored);
  const ids = { sessionID, assistantMessageID: step.id, id };
  world.events.emit("session.tool.input.started", { ...ids, name });
  world.events.emit("session.tool.called", { ...ids, input: copyOf(state.input), executed: false });
  return stored;
}

async function finish(
  session: SessionState,
  step: StoredStep,
  call: ToolCall,
  stored: StoredTool,
  signal: AbortSignal,
) {
  const { events } = session.world;
  const identity = { sessionID: session.id, agent: step.agent, messageID: step.id, id: call.id } as CallIdentity;
  const outcome = await unlessAborted(runCall(session, call, identity, signal), signal).catch(
    () => "interrupted" as const,
  );
  const message = outcome === "declined" ? "The user declined this tool call" : "Tool execution interrupted";
  const ending = typeof outcome === "string" ? { status: "error", error: { type: "aborted", message } } : outcome;
  const state = { ...ending, input: stored.state.input } as FinishedState;
  stored.state = state;

  const data = { sessionID: session.id, assistantMessageID: step.id, id: call.id, executed: false };
  session.lagging.push(() => {
    if (state.status === "error") events.emit("session.tool.failed", { ...data, error: state.error });
    else
      events.emit("session.tool.success", {
        ...data,
        content: copyOf(state.content) as DataOf<"session.tool.success">["content"],
        metadata: { ...state.metadata },
      });
  });
  return outcome;
}
