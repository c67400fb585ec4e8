import { fieldOf } from "./calls.ts";
import type { HostContext, ModelRef } from "./types.ts";

/** USD per million tokens, for requests larger than `above` tokens. */
export interface PriceTier {
  readonly above: number;
  readonly input: number;
  readonly output: number;
  readonly read: number;
  readonly write: number;
}

/** What we use of the host's entry for a model. The entry itself holds the API key, so it goes no further. */
export interface ModelFacts {
  readonly id: string;
  /** The host's module for the provider's protocol, such as "@opencode/ai/providers/anthropic". */
  readonly providerPackage: string;
  readonly window: number | undefined;
  readonly tiers: readonly PriceTier[];
  /** The user's own cache setting for this model. */
  readonly cacheSetting: "default" | "hour" | "custom";
}

type ModelEntry = Awaited<ReturnType<HostContext["model"]["list"]>>["data"][number];

export async function findModel(ctx: HostContext, model: ModelRef): Promise<ModelFacts | undefined> {
  const { data } = await ctx.model.list();
  const entry = data.find(({ id, providerID }) => id === model.id && providerID === model.providerID);
  return entry && factsOf(entry);
}

export const unknownModel = (id: string): ModelFacts => ({
  id,
  providerPackage: "",
  window: undefined,
  tiers: [],
  cacheSetting: "default",
});

function factsOf(entry: ModelEntry): ModelFacts {
  const limits = [entry.limit.context, entry.limit.input ?? 0].filter((limit) => limit > 0);
  const cache = fieldOf(entry.settings, "cache") ?? fieldOf(entry.settings, "cacheControl");
  const tiers = entry.cost.map(({ tier, input, output, cache: { read, write } }) => {
    return { above: tier?.size ?? 0, input, output, read, write };
  });
  return {
    id: entry.id,
    providerPackage: entry.package ?? "",
    window: limits.length > 0 ? Math.min(...limits) : undefined,
    tiers: tiers.sort((a, b) => a.above - b.above),
    cacheSetting: cache === undefined ? "default" : fieldOf(cache, "ttl") === "1h" ? "hour" : "custom",
  };
}
