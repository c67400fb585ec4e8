import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { userMessage } from "../host/messages.ts";
import type { Situation } from "../planner/offers.ts";
import { messagesOf } from "../transcript/transcript.ts";
import { pinHit } from "./marks.ts";
import type { Setting } from "./setting.ts";

const TIMEOUT_MS = 180_000;

interface SummaryRequest {
  readonly prompt: string;
  readonly maxTokens: number;
  /** The projected entries before this index are sent, as they were before, so that they are read from the cache. */
  readonly cut: number;
}

/** Asks the session's own model. The host cannot cancel the call, so on an interrupt or a timeout we stop waiting. */
export async function requestSummary(setting: Setting, situation: Situation, request: SummaryRequest): Promise<string> {
  const { place, session, withMarks } = setting;
  const nonce = randomUUID();
  const prompt = `${request.prompt}\n\nRequest ${nonce}`;
  session.sideRequest = {
    nonce,
    shape(event) {
      event.messages = [...messagesOf(situation.projection.entries.slice(0, request.cut)), userMessage(prompt)];
      event.options.maxTokens = request.maxTokens;
      const end = situation.boundaries[request.cut];
      if (withMarks && situation.cached(end) !== end) pinHit(event, situation, situation.cached(end));
    },
  };
  const done = new AbortController();
  const abort = () => done.abort();
  const { runSignal } = session;
  runSignal.addEventListener("abort", abort);
  const gaveUp = setTimeout(TIMEOUT_MS, undefined, { signal: done.signal }).then(
    () => Promise.reject(new Error(`no summary came within ${TIMEOUT_MS / 1000} seconds`)),
    () => Promise.reject(new Error("the run was interrupted")),
  );
  try {
    return (await Promise.race([place.ctx.session.generate({ sessionID: session.id, prompt }), gaveUp])).text;
  } finally {
    runSignal.removeEventListener("abort", abort);
    done.abort();
    session.sideRequest = undefined;
  }
}
