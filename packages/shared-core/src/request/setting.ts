import { canMark } from "../host/cache-marks.ts";
import type { ModelFacts } from "../host/models.ts";
import { systemBytes, toolBytes } from "../host/request-size.ts";
import type { RequestEvent } from "../host/types.ts";
import { type CacheRules, cacheRulesFor } from "../planner/cache-rules.ts";
import type { CacheOutlook } from "../planner/cache-state.ts";
import type { Situation } from "../planner/offers.ts";
import type { Policy } from "../planner/policy.ts";
import { priced } from "../planner/priced.ts";
import { pricesAt, Tariff, withoutCache } from "../planner/prices.ts";
import { published } from "../planner/published.ts";
import type { LiveSession } from "../runtime/live-session.ts";
import type { Running } from "../runtime/members.ts";
import type { Place } from "../runtime/place.ts";
import type { Projection } from "../transcript/projection.ts";
import { answerBytes, type Entry, isStep } from "../transcript/transcript.ts";

const POLICIES = { priced, published };

/** An agent's request, with the stored projection applied. */
export interface AgentRequest {
  readonly place: Place;
  readonly session: LiveSession;
  readonly event: RequestEvent;
  readonly serving: readonly Running[];
  readonly history: readonly Entry[];
  readonly projection: Projection;
  /** The size of our own tool definitions. */
  readonly addedBytes: number;
  /** That of the run which made this request. */
  readonly runSignal: AbortSignal;
}

/** What holds for a request however its history is rewritten. */
export interface Setting extends AgentRequest {
  readonly model: ModelFacts;
  readonly policy: Policy;
  readonly rules: CacheRules;
  readonly tariff: Tariff;
  readonly cacheKey: string;
  readonly fixedBytes: number;
  readonly withMarks: boolean;
}

export async function settingOf(request: AgentRequest): Promise<Setting> {
  const { place, session, event, serving } = request;
  const { cacheWriteReadRatio, cacheMarks } = place.settings;
  const { calibration, ledger } = session;
  const model = await place.modelFacts(event.model);
  const policy = POLICIES[place.settings.policy];
  const rules = cacheRulesFor(model);
  // A local model reports no reads, yet it still has to process again whatever we rewrite.
  const isUncached =
    calibration.seesNoCache && model.tiers.some((tier) => tier.input > 0) && cacheWriteReadRatio === undefined;
  const tariff = new Tariff(calibration.bytesPerToken, (tokens) => {
    const prices = pricesAt(model, tokens, cacheWriteReadRatio);
    return isUncached ? withoutCache(prices) : prices;
  });
  const rewrites = !session.paused && serving.some(({ part }) => part.packer ?? part.folder);
  const wantsMarks = rewrites && policy.placesMarks && cacheMarks && ledger.trustsHourMarks && !isUncached;
  return {
    ...request,
    model,
    policy,
    rules,
    tariff,
    cacheKey: `${event.model.providerID}/${event.model.id}/${event.model.variant ?? ""}/${event.agent}`,
    fixedBytes: systemBytes(event.system) + toolBytes(event.tools),
    withMarks: wantsMarks && rules.takesMarks && canMark(event),
  };
}

export function situationOf(setting: Setting, projection: Projection): Situation {
  const { session, history, tariff, fixedBytes } = setting;
  const { net, plainCost, saved } = session.ledger.totals;
  let bytes = fixedBytes;
  const boundaries = [bytes];
  for (const entry of projection.entries) {
    bytes += entry.bytes;
    boundaries.push(bytes);
  }
  return {
    history,
    projection,
    packs: session.view.packs,
    boundaries,
    bytes,
    countedTokens: session.calibration.countedTokens(bytes),
    window: setting.model.window,
    tariff,
    cached: cacheOutlook(setting, boundaries, setting.withMarks),
    bindsThinking: setting.rules.bindsThinking,
    balance: {
      net: net.tokens - saved.overhead.tokens,
      plainBill: plainCost.tokens + tariff.answer(bytes, answerBytes(history)),
    },
  };
}

function cacheOutlook(setting: Setting, boundaries: readonly number[], withMarks: boolean): CacheOutlook {
  const { session, cacheKey, rules, place } = setting;
  const { ledger } = session;
  if (!ledger.lastRequest) {
    // A fork, or a session that began without us, may well be cached up to its last request.
    const { entries } = setting.projection;
    let end = setting.fixedBytes;
    for (const entry of entries.slice(0, Math.max(0, entries.findLastIndex(isStep)))) end += entry.bytes;
    if (entries.some(isStep))
      return (intact = end) => (intact >= end && boundaries.includes(end) ? end : setting.fixedBytes);
  }
  return ledger.cache.outlook({ key: cacheKey, rules, now: place.now(), boundaries, withMarks });
}
