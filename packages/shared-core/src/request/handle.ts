import { RECALL_TOOLS } from "../archive/tool-names.ts";
import { textOf } from "../host/messages.ts";
import { toolBytes } from "../host/request-size.ts";
import { readStoredHistory } from "../host/stored-history.ts";
import type { RequestEvent, RequestKind } from "../host/types.ts";
import type { LiveSession } from "../runtime/live-session.ts";
import type { Members, Running } from "../runtime/members.ts";
import type { Place } from "../runtime/place.ts";
import { project } from "../transcript/projection.ts";
import { type Entry, messagesOf, readTranscript } from "../transcript/transcript.ts";
import type { Fold } from "../transcript/view.ts";
import { runAgentStep } from "./agent-step.ts";

interface Scope {
  readonly place: Place;
  readonly members: Members;
  readonly session: LiveSession;
}

/** Every kind of request gets the same tools and the same stored projection, so that all of them read one cache. */
export async function handleRequest({ place, members, session }: Scope, kind: RequestKind, event: RequestEvent) {
  const { runSignal } = session;
  const serving = members.servingAgent(event.agent, event.model);
  const isExcluded = serving.length === 0 && members.running.length > 0;
  const addedBytes = await shapeTools(event, place, members.running, serving, isExcluded);
  if (kind === "context") {
    session.model = event.model;
    session.offered = new Set(Object.keys(event.tools));
  }
  if (isExcluded) return;

  const { sideRequest, view } = session;
  const prompt = event.messages.at(-1);
  if (kind === "generate" && sideRequest && prompt && textOf(prompt).includes(sideRequest.nonce)) {
    return sideRequest.shape(event);
  }

  const history = readTranscript(event.messages);
  if (kind === "context") await place.notices.failOpen("Following a revert", () => view.follow(history));
  // An agent that cannot recall is never shown a gap.
  const canRecall = "obs_recall" in event.tools;
  const fold = canRecall ? await foldInForce(place, session, kind, history) : undefined;
  const projection = project(history, canRecall ? view.packs : new Map(), fold);
  // From here on, a failure leaves the last good projection in place.
  if (fold || projection.packedBytes !== 0) event.messages = messagesOf(projection.entries);
  if (kind === "context")
    await runAgentStep({ place, session, event, serving, history, projection, addedBytes, runSignal });
}

/** Returns the bytes that we add to the host's own tool definitions. */
async function shapeTools(
  event: RequestEvent,
  place: Place,
  running: Running[],
  serving: Running[],
  isExcluded: boolean,
) {
  const toolsOf = (members: Running[]) => members.flatMap(({ part }) => part.tools ?? []).map(({ name }) => name);
  const ours = new Set([...RECALL_TOOLS, ...toolsOf(running)]);
  const withheld = isExcluded ? ours : new Set(toolsOf(running.filter((member) => !serving.includes(member))));
  const without = (names: Set<string>) =>
    Object.fromEntries(Object.entries(event.tools).filter(([name]) => !names.has(name)));
  const hostBytes = toolBytes(without(ours));
  event.tools = without(withheld);
  for (const { name, part } of serving) await place.notices.failOpen(name, () => part.shapeTools?.(event.tools));
  return toolBytes(event.tools) - hostBytes;
}

/** A side request can come between a revert and the next step, when the view still has folds that no longer hold. */
async function foldInForce(place: Place, { id, view }: LiveSession, kind: RequestKind, history: readonly Entry[]) {
  if (kind === "context" || view.folds.length === 0) return view.folds.at(-1);
  // The host's compaction request may hold only the older part of history.
  const stored = kind === "compaction" ? await readStoredHistory(place.ctx, id).then(readTranscript, () => []) : [];
  const keys = new Set([...history, ...stored].map((entry) => entry.key));
  return view.folds.findLast((fold: Fold) => keys.has(fold.basis) && keys.has(fold.through));
}
