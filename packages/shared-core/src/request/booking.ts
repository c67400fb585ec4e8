import { attribute } from "../ledger/attribution.ts";
import { plainRequest } from "../ledger/plain-arm.ts";
import type { Account, LedgerEntry, RequestEntry } from "../ledger/rows.ts";
import type { Situation } from "../planner/offers.ts";
import type { Decision } from "../planner/policy.ts";
import { isStep } from "../transcript/transcript.ts";
import type { Setting } from "./setting.ts";

export interface Outcome {
  /** The request as it stood before the decision, and as it goes out. */
  readonly before: Situation;
  readonly sent: Situation;
  readonly decision: Decision;
  readonly forAnHour: boolean;
}

/** Writes a request into the ledger, beside the one that the host would have sent. */
export async function bookRequest(setting: Setting, outcome: Outcome): Promise<void> {
  const { session, tariff } = setting;
  const { usdPerToken } = tariff.pricesAt(outcome.sent.bytes);
  const entries: LedgerEntry[] = session.ledger.hasHeading ? [] : [await heading(setting)];
  const refuted = session.calibration.takeRefutedCredit();
  if (refuted > 0) entries.push({ type: "cache_miss", cost: Math.round(refuted), usdPerToken });
  if (outcome.decision.kind === "rewrite") entries.push(rewriteEntry(outcome, outcome.decision, usdPerToken));
  const { hourCredit, ...request } = requestEntry(setting, outcome);
  session.calibration.expect({ ...request.sent, hourCredit });
  await session.record(...entries, { ...request, usdPerToken });
}

async function heading({ place, session }: Setting): Promise<LedgerEntry> {
  const info = await place.notices.failOpen("Reading a session's title", () =>
    place.ctx.session.get({ sessionID: session.id }),
  );
  return { type: "session", project: place.ctx.location.directory, title: info?.title };
}

function rewriteEntry(
  { before, sent }: Outcome,
  decision: Decision & { kind: "rewrite" },
  usdPerToken?: number,
): LedgerEntry {
  const { reason, price, rewrite } = decision;
  return {
    type: "rewrite",
    reason,
    packedResults: rewrite.packs.length,
    foldedSteps: before.projection.entries.slice(0, rewrite.fold?.cut ?? 0).filter(isStep).length,
    removedTokens: Math.round(before.tariff.tokens(before.bytes - sent.bytes)),
    price: Math.round(price),
    usdPerToken,
  };
}

function requestEntry(
  setting: Setting,
  { before, sent, decision, forAnHour }: Outcome,
): RequestEntry & { hourCredit: number } {
  const { session, history, tariff, cacheKey, addedBytes, fixedBytes } = setting;
  const { bytes, projection } = sent;
  const hit = sent.cached();
  const cost = tariff.request(bytes, hit, forAnHour);
  const reducedBytes = session.ledger.reducedBytes(history);
  const plain = plainSide(setting, reducedBytes);

  // A pin only makes a rewrite cheaper, so marks are credited for nothing but a pause that they bridged.
  const hitWithoutPause = plain.isWarm ? hit : 0;
  const hourCredit = tariff.request(bytes, hitWithoutPause) - tariff.request(bytes, hit);
  const direct: Partial<Record<Account, number>> = {
    "cache-marks": tariff.request(bytes, hitWithoutPause) - cost,
    overhead: -tariff.request(addedBytes, hitWithoutPause >= fixedBytes ? addedBytes : 0),
  };
  if (decision.kind === "rewrite") {
    const account = decision.rewrite.fold ? "online-compact" : "observation-pack";
    direct[account] = Math.min(0, tariff.request(before.bytes, before.cached()) - tariff.request(bytes, hit));
  }
  const removed = {
    reducer: reducedBytes,
    "observation-pack": projection.packedBytes,
    "online-compact": projection.foldedBytes,
  };
  return {
    type: "request",
    cacheKey,
    reason: decision.reason,
    price: decision.price === undefined ? undefined : Math.round(decision.price),
    bytesPerToken: Number(tariff.bytesPerToken.toFixed(3)),
    sent: { bytes, hit, cost: Math.round(cost), forAnHour },
    plain: { bytes: plain.bytes, dropped: plain.dropped, cost: Math.round(plain.cost) },
    saved: attribute({ total: plain.cost - cost, direct, removed }),
    hourCredit,
  };
}

function plainSide(setting: Setting, reducedBytes: number) {
  const { place, session, history, rules, tariff, model, cacheKey } = setting;
  const fixedBytes = setting.fixedBytes - setting.addedBytes;
  const last = session.ledger.lastRequest;
  const isWarm = last
    ? last.cacheKey === cacheKey && place.now() - last.time <= rules.lifetimeMs
    : history.some(isStep);
  const facts = { history, fixedBytes, reducedBytes, isWarm, tariff, window: model.window };
  const earlier = {
    ...facts,
    history: history.slice(0, Math.max(0, history.findLastIndex(isStep))),
    previous: undefined,
  };
  return {
    isWarm,
    ...plainRequest({ ...facts, previous: last?.plain ?? (isWarm ? plainRequest(earlier) : undefined) }),
  };
}
