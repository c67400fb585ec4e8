import type { Declined, FoldOffer, Offers, Situation } from "../planner/offers.ts";
import type { Decision } from "../planner/policy.ts";
import { project } from "../transcript/projection.ts";
import { isStep, messagesOf } from "../transcript/transcript.ts";
import { bookRequest } from "./booking.ts";
import { markCache } from "./marks.ts";
import { carryOut } from "./rewrite.ts";
import { type AgentRequest, type Setting, settingOf, situationOf } from "./setting.ts";

/** Offers, then one decision, then the archive, the new request and the ledger. */
export async function runAgentStep(request: AgentRequest): Promise<void> {
  const { session, event, history, runSignal } = request;
  session.calibration.answeredBy(history.findLast(isStep)?.messages[0]?.id);
  const setting = await settingOf(request);
  const before = situationOf(setting, request.projection);
  const decision = await decideAndRewrite(setting, before);

  let sent = before;
  if (decision.kind === "rewrite") {
    sent = situationOf(setting, project(history, session.view.packs, session.view.folds.at(-1)));
    event.messages = messagesOf(sent.projection.entries);
  }
  // An interrupted run sends nothing.
  if (runSignal.aborted && decision.kind === "keep") return;
  const forAnHour = setting.withMarks && markCache(setting, sent);
  await bookRequest(setting, { before, sent, decision, forAnHour });
}

async function decideAndRewrite(setting: Setting, situation: Situation): Promise<Decision> {
  const { place, session, policy, serving } = setting;
  if (session.paused) return { kind: "keep", reason: "paused" };
  if (!serving.some(({ part }) => part.packer ?? part.folder)) return { kind: "keep", reason: "no_mechanism" };
  if (!session.offers("obs_recall")) return { kind: "keep", reason: "recall_not_offered" };

  async function attempt(offers: Offers): Promise<Decision> {
    const decision = policy.decide(situation, offers);
    if (decision.kind === "keep") return decision;
    try {
      await carryOut(setting, situation, decision.rewrite);
      return decision;
    } catch (error) {
      const failed = { kind: "keep", reason: "rewrite_failed", price: decision.price } as const;
      if (setting.runSignal.aborted) return failed;
      place.notices.failure(decision.rewrite.fold ? "A compaction" : "Packing", error);
      // Packing needs no summary, so it may still go ahead.
      const next = decision.rewrite.fold && (await attempt({ ...offers, fold: { declined: "summary_failed" } }));
      return next?.kind === "rewrite" ? next : failed;
    }
  }

  const packer = serving.find(({ part }) => part.packer)?.part.packer;
  const packs = (await place.notices.failOpen("observation-pack", () => packer?.offer(situation, session))) ?? [];
  return attempt({ packs, fold: await offerFold(setting, situation) });
}

async function offerFold({ place, session, serving }: Setting, situation: Situation): Promise<FoldOffer | Declined> {
  const folder = serving.find(({ part }) => part.folder)?.part.folder;
  const offer = await place.notices.failOpen("online-compact", () => folder?.offer(situation, session));
  if (!offer) return { declined: "nothing_to_remove" };
  return "cut" in offer && session.ledger.summaryWait > 0 ? { declined: "summary_failed" } : offer;
}
