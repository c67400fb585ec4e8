import type { Folder, Situation } from "@sol-opencode/shared-core/planner/offers";
import type { Services } from "@sol-opencode/shared-core/runtime/mechanism";
import { survivesFold } from "@sol-opencode/shared-core/transcript/projection";
import { bytesOf } from "@sol-opencode/shared-core/transcript/transcript";
import { findCut } from "../checkpoint/cut.ts";
import { writeFold } from "../checkpoint/fold.ts";
import { isFinished, openSteps } from "../plan/plan.ts";
import type { Progress } from "../plan/progress.ts";
import { afterCompaction, afterRequest, type State } from "../plan/state.ts";
import { decideCompaction, ECONOMICS } from "./gate.ts";

const BYTES_PER_TOKEN = 4;
const TAIL_TOKENS = 20_000;
const MEMO_TOKENS = 1000;
const REMINDER =
  "The task is still active. Restate the remaining work with update_plan, keeping the steps' ids, and go on.";

const tokensIn = (bytes: number) => Math.ceil(bytes / BYTES_PER_TOKEN);
const contextTokens = ({ bytes, countedTokens = 0 }: Situation) => Math.max(tokensIn(bytes), Math.round(countedTokens));

/** Compacts only when a plan step has just been completed, and the gate agrees. */
export function publishedFolder(progress: Progress, { exclusions }: Services): Folder {
  const verdicts = new WeakMap<Situation, ReturnType<typeof weigh>>();
  return {
    async offer(situation, session) {
      const state = await progress.change(session, (before) => afterRequest(before, contextTokens(situation)));
      const { entries } = situation.projection;
      const call = entries.flatMap((entry) => entry.calls).findLast(({ id }) => id === state.boundary);
      if (!call?.result || call.result.result.type === "error") return { declined: "no_boundary" };
      const cut = findCut(entries, TAIL_TOKENS * BYTES_PER_TOKEN);
      if (cut === undefined) return { declined: "native_not_compactable" };

      const verdict = weigh(situation, state, cut);
      if (!verdict.compact) return { declined: verdict.reason };
      if (isFinished(state.plan) && verdict.reason === "economic") return { declined: "work_finished" };
      verdicts.set(situation, verdict);
      const bytes = MEMO_TOKENS * BYTES_PER_TOKEN;
      return {
        cut,
        summaryCut: cut,
        checkpointBytes: bytes,
        summaryBytes: bytes,
        atBoundary: true,
        openSteps: openSteps(state.plan),
        isFinished: false,
        reason: verdict.reason,
      };
    },

    async fold(offer, situation, session, summarise) {
      const state = await progress.read(session);
      const fold = await writeFold({ offer, situation, session, summarise, state, exclusions, reminder: REMINDER });
      const verdict = verdicts.get(situation);
      await progress.change(session, (before) => afterCompaction(before, verdict?.debt, verdict?.saving));
      return fold;
    },
  };
}

function weigh(situation: Situation, state: State, cut: number) {
  const { read, write } = situation.tariff.pricesAt(situation.bytes);
  const tokens = contextTokens(situation);
  const archiveTokens = tokensIn(
    bytesOf(situation.projection.entries.slice(0, cut).filter((entry) => !survivesFold(entry))),
  );
  const { compact, reason, postCompactionTokens, incrementalCacheCostRatio } = decideCompaction({
    writeTokens: tokens,
    contextTokens: tokens,
    archiveTokens,
    memoTokens: MEMO_TOKENS,
    completedBoundaryRequestCounts: state.requestsPerBoundary,
    remainingBoundaries: openSteps(state.plan),
    averageContextTokenIncrement: state.growth.requests > 0 ? state.growth.tokens / state.growth.requests : null,
    contextWindowTokens: situation.window ?? null,
    priorCompactionCount: state.compactions,
    requestsSinceLastCompaction: state.requestsSinceCompaction,
    carriedDebtTokens: state.debt,
    cacheDebtRepaymentTokens: state.repayment,
    cacheWriteReadRatio: write / read,
    economics: ECONOMICS,
  });
  const debt = postCompactionTokens * (incrementalCacheCostRatio ?? 0);
  return { compact, reason, debt, saving: Math.max(0, archiveTokens - MEMO_TOKENS) };
}
