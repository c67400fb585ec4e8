import type { Folder, Situation } from "@sol-opencode/shared-core/planner/offers";
import type { Services } from "@sol-opencode/shared-core/runtime/mechanism";
import { isStep } from "@sol-opencode/shared-core/transcript/transcript";
import { findCut } from "./checkpoint/cut.ts";
import { checkpointEstimate, writeFold } from "./checkpoint/fold.ts";
import { SUMMARY_BYTES, SUMMARY_MAX_TOKENS } from "./checkpoint/summary.ts";
import { isFinished, openSteps } from "./plan/plan.ts";
import type { Progress } from "./plan/progress.ts";
import { afterCompaction } from "./plan/state.ts";

/** The newest steps stay whole: at least this much of them, or a tenth of a small window. */
const TAIL_BYTES = 12_000;
const REMINDER = "Go on from here with the user's latest request.";

/** Offers a compaction at every step, and leaves the decision to the planner. */
export function pricedFolder(progress: Progress, { exclusions }: Services): Folder {
  return {
    async offer(situation, session) {
      const state = await progress.change(session, (before) =>
        before.boundary ? { ...before, boundary: undefined } : before,
      );
      const { projection, window, tariff } = situation;
      const tailBytes = Math.min(TAIL_BYTES, ((window ?? Number.POSITIVE_INFINITY) * tariff.bytesPerToken) / 10);
      const cut = findCut(projection.entries, tailBytes);
      if (cut === undefined) return { declined: "nothing_to_remove" };
      const summaryCut = summaryCutFor(situation, cut);
      if (summaryCut === undefined) return { declined: "too_large_to_summarise" };
      return {
        cut,
        summaryCut,
        checkpointBytes: checkpointEstimate(situation, cut, exclusions),
        summaryBytes: SUMMARY_BYTES,
        atBoundary: state.boundary !== undefined,
        openSteps: openSteps(state.plan),
        isFinished: isFinished(state.plan),
      };
    },

    async fold(offer, situation, session, summarise) {
      const state = await progress.read(session);
      const fold = await writeFold({ offer, situation, session, summarise, state, exclusions, reminder: REMINDER });
      await progress.change(session, (before) => afterCompaction(before));
      return fold;
    },
  };
}

/** The whole of the last request is in the cache, while a shorter prefix may not be. The cheaper one is used. */
function summaryCutFor({ projection, boundaries, window, tariff, cached }: Situation, cut: number): number | undefined {
  const sizeAt = (index: number) => boundaries[index] ?? 0;
  const costAt = (index: number) => tariff.request(sizeAt(index), cached(sizeAt(index)));
  const fits = (index: number) =>
    window === undefined || tariff.tokens(sizeAt(index)) + SUMMARY_MAX_TOKENS < 0.95 * window;
  const lastRequest = Math.max(cut, projection.entries.findLastIndex(isStep));
  return [cut, lastRequest].filter(fits).sort((a, b) => costAt(a) - costAt(b))[0];
}
