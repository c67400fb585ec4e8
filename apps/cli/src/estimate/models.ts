import type { Model } from "@sol-opencode/fake-host";
import * as v from "valibot";
import type { Recording } from "./recording.ts";

const ASSUMED_WINDOW = 200_000;
/** Claude's ratios at a dollar for a million tokens, so that a bill in millionths counts tokens at the input price. */
const STAND_IN_PRICES = [{ input: 1, output: 5, cache: { read: 0.1, write: 1.25 } }];

/** What we read of OpenCode's list of models. */
export const ListedModelSchema = v.object({
  id: v.string(),
  providerID: v.string(),
  package: v.optional(v.string()),
  limit: v.object({ context: v.number(), input: v.optional(v.number()) }),
  cost: v.array(
    v.object({
      input: v.number(),
      output: v.number(),
      cache: v.object({ read: v.number(), write: v.number() }),
      tier: v.optional(v.object({ type: v.literal("context"), size: v.number() })),
    }),
  ),
});

export type ListedModel = v.InferOutput<typeof ListedModelSchema>;

export interface ReplayModel extends Model {
  /** US dollars for a million uncached tokens, or undefined if its prices are stand-ins. */
  readonly listedPrice: number | undefined;
}

/** The models of a recording, as OpenCode lists them today. `window` overrides their own. */
export function modelsOf({ steps, bytesPerToken }: Recording, listed: readonly ListedModel[], window?: number) {
  const used = new Map(steps.map(({ model }) => [`${model.providerID}/${model.id}`, model]));
  return [...used.values()].map(({ id, providerID }): ReplayModel => {
    const entry = listed.find((model) => model.id === id && model.providerID === providerID);
    const limits = [entry?.limit.context ?? 0, entry?.limit.input ?? 0].filter((limit) => limit > 0);
    const listedPrice = entry?.cost[0]?.input || undefined;
    const isAnthropic = entry?.package
      ? entry.package.endsWith("/anthropic")
      : /claude|anthropic/i.test(providerID + id);
    return {
      id,
      providerID,
      bytesPerToken,
      listedPrice,
      protocol: isAnthropic ? "anthropic" : "openai-compatible",
      window: window ?? (limits.length > 0 ? Math.min(...limits) : ASSUMED_WINDOW),
      prices:
        entry && listedPrice
          ? entry.cost.toSorted((a, b) => (a.tier?.size ?? 0) - (b.tier?.size ?? 0))
          : STAND_IN_PRICES,
    };
  });
}
