import { randomUUID } from "node:crypto";
import { userMessage } from "../host/messages.ts";
import { withinTime } from "../host/side-call.ts";
import type { Situation } from "../planner/offers.ts";
import { messagesOf } from "../transcript/transcript.ts";
import { pinHit } from "./marks.ts";
import type { Setting } from "./setting.ts";

const TIMEOUT_MS = 120_000;

interface SummaryRequest {
  readonly prompt: string;
  readonly maxTokens: number;
  /** The projected entries before this index are sent, as they were before, so that they are read from the cache. */
  readonly cut: number;
}

/** Asks the session's own model. */
export async function requestSummary(setting: Setting, situation: Situation, request: SummaryRequest): Promise<string> {
  const { place, session, withMarks, runSignal } = setting;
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
  try {
    const generating = place.ctx.session.generate({ sessionID: session.id, prompt });
    return (await withinTime(generating, TIMEOUT_MS, runSignal)).text;
  } finally {
    if (session.sideRequest?.nonce === nonce) session.sideRequest = undefined;
  }
}
