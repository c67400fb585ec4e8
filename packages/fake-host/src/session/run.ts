import { setMaxListeners } from "node:events";
import type { SessionPrompt } from "@opencode/plugin/promise/session";
import type { StoredPrompt } from "../types.ts";
import { compact, isWindowFull } from "./compaction.ts";
import type { SessionState } from "./state.ts";
import { runStep, unlessAborted } from "./step.ts";

export interface Prompt {
  readonly text: string;
  /** Each `uri` is a base64 data URL. */
  readonly files?: readonly { readonly uri: string; readonly name?: string }[];
}

/** Starts a run, or steers the one under way. */
export async function prompt(session: SessionState, { text, files }: Prompt): Promise<StoredPrompt> {
  const { world } = session;
  const event = {
    sessionID: session.id,
    messageID: world.newID("msg"),
    prompt: files ? { text, files: [...files] } : { text },
    delivery: "steer",
  } as SessionPrompt;
  await session.facts.project.sessionHooks.run("prompt", event);
  commitRevert(session);
  const message: StoredPrompt = {
    type: "user",
    id: event.messageID,
    time: { created: world.clock.now() },
    text: event.prompt.text,
    ...(event.prompt.files && { files: event.prompt.files.map(toAttachment) }),
  };
  session.inbox.push(message);
  start(session);
  return message;
}

export function requestCompaction(session: SessionState): void {
  session.isCompactionDue = true;
  start(session);
}

function toAttachment({ uri, name }: { uri: string; name?: string | undefined }) {
  const [, mime, data] = /^data:([^;,]+);base64,(.*)$/s.exec(uri) ?? [];
  if (!mime || !data) throw new Error("fake-host takes attachments only as base64 data URLs");
  return { mime, data, source: { type: "inline" as const }, ...(name && { name }) };
}

function commitRevert(session: SessionState): void {
  const to = session.stagedRevert;
  if (to === undefined) return;
  session.stagedRevert = undefined;
  session.stored = session.stored.slice(
    0,
    session.stored.findIndex(({ id }) => id === to),
  );
  session.world.events.emit("session.revert.committed", { sessionID: session.id, to });
}

function start(session: SessionState): void {
  if (session.run) return;
  const stop = new AbortController();
  // Every parallel call listens to it.
  setMaxListeners(0, stop.signal);
  session.run = { stop, ended: execute(session, stop) };
}

async function execute(session: SessionState, stop: AbortController): Promise<void> {
  const { world, id: sessionID } = session;
  const { events } = world;
  events.emit("session.execution.started", { sessionID });
  const error = await work(session, stop).then(
    () => undefined,
    (cause: unknown) => ({ type: "unknown", message: cause instanceof Error ? cause.message : String(cause) }),
  );
  for (const emit of session.lagging.splice(0)) emit();
  const outcome = stop.signal.aborted ? "interrupted" : error ? "failed" : "succeeded";
  const failure = outcome === "failed" && error && { error };
  session.stored.push({
    type: "idle",
    id: world.newID("msg"),
    time: { created: world.clock.now() },
    outcome,
    ...failure,
  });
  session.run = undefined;
  if (outcome === "interrupted")
    events.emit("session.execution.interrupted", { sessionID, reason: stop.signal.reason });
  else if (error) events.emit("session.execution.failed", { sessionID, error });
  else events.emit("session.execution.succeeded", { sessionID });
  if (outcome === "succeeded" && session.inbox.length > 0) start(session);
}

async function work(session: SessionState, stop: AbortController): Promise<void> {
  await session.world.events.settled();
  for (let goesOn = false; goesOn || session.inbox.length > 0 || session.isCompactionDue; ) {
    goesOn ||= session.inbox.length > 0;
    session.stored.push(...session.inbox.splice(0));
    stop.signal.throwIfAborted();
    if (session.isCompactionDue || isWindowFull(session)) {
      const reason = session.isCompactionDue ? "manual" : "auto";
      session.isCompactionDue = false;
      await unlessAborted(compact(session, reason), stop.signal);
    }
    if (goesOn) goesOn = await runStep(session, stop);
  }
}
