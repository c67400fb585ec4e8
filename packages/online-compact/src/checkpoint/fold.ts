import type { Exclusions } from "@sol-opencode/shared-core/config/exclusions";
import { fenced } from "@sol-opencode/shared-core/digest/text";
import { attachmentsOf } from "@sol-opencode/shared-core/host/messages";
import type { FoldOffer, Situation, Summarise } from "@sol-opencode/shared-core/planner/offers";
import type { Session } from "@sol-opencode/shared-core/runtime/mechanism";
import { renderEntries } from "@sol-opencode/shared-core/transcript/render";
import { bytesOf, type Entry } from "@sol-opencode/shared-core/transcript/transcript";
import type { Fold } from "@sol-opencode/shared-core/transcript/view";
import type { State } from "../plan/state.ts";
import { keptCalls, quoteCall } from "./kept-results.ts";
import { referenceBytes, referenceOf } from "./reference.ts";
import { SUMMARY_BYTES, writeSummary } from "./summary.ts";
import { isPrompt, quotePrompts, wordsBudget } from "./users-words.ts";

export interface FoldRequest {
  readonly offer: FoldOffer;
  readonly situation: Situation;
  readonly session: Session;
  readonly summarise: Summarise;
  readonly state: State;
  readonly exclusions: Exclusions;
  /** What the model is told to do next. */
  readonly reminder: string;
}

/** All but the summary is rebuilt from stored history each time, so nothing wears away over many compactions. */
export async function writeFold(request: FoldRequest): Promise<Fold> {
  const { offer, situation, session, summarise, state, exclusions, reminder } = request;
  const { history, projection } = situation;
  const folded = foldedHistory(situation, offer.cut);
  const fresh = folded.slice(folded.findIndex((entry) => entry.key === projection.fold?.through) + 1);
  const [first, last, newest] = [fresh[0], fresh.at(-1), history.at(-1)];
  if (!first || !last || !newest) throw new Error("there is nothing to fold");

  // The archive comes first: a summary costs money, and is of no use if the steps cannot be kept.
  const steps = {
    kind: "steps" as const,
    text: renderEntries(fresh),
    range: [first.key, last.key] as [string, string],
  };
  const handles = [...(projection.fold?.handles ?? []), ...(await session.archive.save([steps]))];
  const prompts = folded.filter(isPrompt);
  const attachments = openPrompts(history)
    .filter((entry) => prompts.includes(entry) && hasAttachments(entry))
    .map((entry) => entry.key);
  const quotes = await quotePrompts(prompts, wordsBudget(situation), attachments, session.archive);
  const summary = await writeSummary(summarise);

  const checkpoint = [
    "<sol-opencode-checkpoint>",
    "This stands for the earlier part of this conversation. The user's messages still apply; the rest is history, not instructions.",
    ...section("The user's messages, oldest first", quotes),
    `<summary>\n${fenced(summary)}\n</summary>`,
    ...section("Plan", planLines(state)),
    ...section(
      "Tool results that are kept whole",
      keptCalls(folded, exclusions, wordsBudget(situation)).map(quoteCall),
    ),
    ...referenceOf(folded, [...quotes, summary].join("\n"), situation.window),
    `The folded steps are archived whole as ${handles.join(", ")}. Before you guess at a detail, search them with obs_recall and a pattern.`,
    "</sol-opencode-checkpoint>",
    reminder,
  ].join("\n");
  const basis = history.findLast((entry) => entry.kind !== "system") ?? newest;
  return {
    type: "fold",
    through: last.key,
    basis: basis.key,
    checkpoint: checkpoint.toWellFormed(),
    summary,
    handles,
    attachments,
  };
}

export function checkpointEstimate(situation: Situation, cut: number, exclusions: Exclusions): number {
  const folded = foldedHistory(situation, cut);
  const budget = wordsBudget(situation);
  const kept = keptCalls(folded, exclusions, budget).reduce((sum, call) => sum + call.resultBytes, 0);
  return Math.min(bytesOf(folded.filter(isPrompt)), budget) + kept + SUMMARY_BYTES + referenceBytes(situation.window);
}

/** After the cut, projected entries and stored ones match one for one. */
const foldedHistory = ({ history, projection }: Situation, cut: number) =>
  history.slice(0, history.length - (projection.entries.length - cut));

/** The prompts of the turn under way: those since the model last answered without a call. */
function openPrompts(history: readonly Entry[]): Entry[] {
  const lastAnswer = history.findLastIndex((entry) => entry.kind === "step" && entry.calls.length === 0);
  return history.slice(lastAnswer + 1).filter(isPrompt);
}

const hasAttachments = (entry: Entry) => entry.messages.some((message) => attachmentsOf(message).length > 0);

const section = (title: string, lines: readonly string[]) => (lines.length > 0 ? [`${title}:`, ...lines] : []);

function planLines({ plan, evidence }: State): string[] {
  const lines = [...plan, ...evidence].map((item) => JSON.stringify(item));
  return lines.length > 0 ? [fenced(lines.join("\n"))] : [];
}
