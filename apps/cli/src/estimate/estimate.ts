import type { Config } from "@sol-opencode/shared-core/config/schema";
import { contextSeries } from "@sol-opencode/shared-core/ledger/report";
import type { Amount } from "@sol-opencode/shared-core/ledger/totals";
import type { SessionExport } from "./export-format.ts";
import { type ListedModel, modelsOf, type ReplayModel } from "./models.ts";
import { recordingOf } from "./recording.ts";
import { type Billed, replay } from "./replay.ts";

/**
 * A replayed model never misses what has left the request, and a real one does. On recorded sessions, the steps that
 * it takes to look things up again add this share to the bill.
 */
export const LOOKUP_ALLOWANCE = 0.08;

export interface Assumptions {
  readonly config: Config;
  readonly models: readonly ListedModel[];
  readonly window: number | undefined;
}

/** `usd` leaves out the requests of models without prices. */
export interface Costs {
  readonly without: Amount;
  /** As replayed, with no lookups. */
  readonly with: Amount;
  readonly allowance: Amount;
}

export interface SessionEstimate extends Costs {
  readonly id: string;
  readonly title: string | undefined;
  readonly project: string | undefined;
  readonly started: number;
  readonly hasPrices: boolean;
  readonly steps: readonly { withUs: number; withoutUs: number; rewrite: "pack" | "compaction" | undefined }[];
}

/** Undefined for a session that made no request of its own. */
export async function estimateSession(
  exported: SessionExport,
  assumed: Assumptions,
): Promise<SessionEstimate | undefined> {
  const recording = recordingOf(exported);
  const inherited = recording.steps.filter((step) => step.isInherited).length;
  if (inherited === recording.steps.length) return undefined;
  const models = modelsOf(recording, assumed.models, assumed.window);
  const plain = await replay(recording, models);
  const ours = await replay(recording, models, assumed.config);

  const cost = costOf(ours.requests, models);
  const removedAnything = ours.ledger.some(({ type }) => type === "rewrite" || type === "receipt");
  const share = removedAnything ? LOOKUP_ALLOWANCE : 0;
  const rewrites = contextSeries(ours.ledger).slice(inherited);
  const plainSizes = sizesOf(plain.requests);
  const { id, title, location, time } = exported.info;
  return {
    id,
    title,
    project: location?.directory,
    started: time.created,
    hasPrices: models.every((model) => model.listedPrice !== undefined),
    without: costOf(plain.requests, models),
    with: cost,
    allowance: { tokens: cost.tokens * share, usd: cost.usd * share },
    steps: sizesOf(ours.requests).map((withUs, index) => {
      return { withUs, withoutUs: plainSizes[index] ?? 0, rewrite: rewrites[index]?.rewrite };
    }),
  };
}

export function sumOf(estimates: readonly Costs[]): Costs {
  const total = (key: keyof Costs) => ({
    tokens: estimates.reduce((sum, one) => sum + one[key].tokens, 0),
    usd: estimates.reduce((sum, one) => sum + one[key].usd, 0),
  });
  return { without: total("without"), with: total("with"), allowance: total("allowance") };
}

export const savingOf = (costs: Costs, unit: keyof Amount) =>
  costs.without[unit] - costs.with[unit] - costs.allowance[unit];

function costOf(requests: readonly Billed[], models: readonly ReplayModel[]): Amount {
  const cost = { tokens: 0, usd: 0 };
  for (const { model, dollars } of requests) {
    const price = models.find(({ id, providerID }) => id === model.id && providerID === model.providerID)?.listedPrice;
    cost.tokens += (dollars * 1e6) / (price ?? 1);
    if (price) cost.usd += dollars;
  }
  return cost;
}

const sizesOf = (requests: readonly Billed[]) =>
  requests
    .filter(({ kind }) => kind === "primary")
    .map(({ usage }) => usage.input + usage.cacheRead + usage.cacheWrite);
