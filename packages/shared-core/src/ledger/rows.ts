import * as v from "valibot";

/** Where a saving or a loss is booked. "overhead" is our tool definitions, and the steps spent on recall. */
export const ACCOUNTS = ["reducer", "observation-pack", "online-compact", "cache-marks", "overhead"] as const;
export type Account = (typeof ACCOUNTS)[number];

/**
 * Every cost is in tokens at the model's input price, so a cached token counts for a fraction of one. `usdPerToken`
 * turns it into money where the host has prices.
 */
const priced = { usdPerToken: v.optional(v.number()) };

const RequestSchema = v.object({
  type: v.literal("request"),
  /** The provider, model and agent, which together name a cache. */
  cacheKey: v.string(),
  /** Why history was, or was not, rewritten, and the price of the rewrite that was weighed. */
  reason: v.string(),
  price: v.optional(v.number()),
  bytesPerToken: v.number(),
  /** What we sent: its size, the part read from the cache, and whether it was marked to be kept for an hour. */
  sent: v.object({ bytes: v.number(), hit: v.number(), cost: v.number(), forAnHour: v.boolean() }),
  /** What the host alone would have sent. `dropped` is what its own compactions would have removed by then. */
  plain: v.object({ bytes: v.number(), dropped: v.number(), cost: v.number() }),
  /** The difference between the two costs. */
  saved: v.record(v.string(), v.number()),
  ...priced,
});

const RewriteSchema = v.object({
  type: v.literal("rewrite"),
  reason: v.string(),
  packedResults: v.number(),
  foldedSteps: v.number(),
  removedTokens: v.number(),
  price: v.number(),
  ...priced,
});

const SideCallSchema = v.object({
  type: v.literal("side_call"),
  account: v.picklist(["reducer", "online-compact"]),
  /** Whether its answer was used. */
  ok: v.boolean(),
  cost: v.number(),
  ...priced,
});

const EntrySchema = v.variant("type", [
  RequestSchema,
  RewriteSchema,
  SideCallSchema,
  v.object({ type: v.literal("session"), project: v.string(), title: v.optional(v.string()) }),
  v.object({ type: v.literal("receipt"), callID: v.string(), hostBytes: v.number(), receiptBytes: v.number() }),
  /** `estimate` is the cost of the step that fusing spared. */
  v.object({ type: v.literal("fused_step"), callID: v.string(), estimate: v.number(), ...priced }),
  v.object({ type: v.literal("recall"), tool: v.string(), handle: v.optional(v.string()), bytes: v.number() }),
  /** The provider did not keep an entry that we had marked for an hour. `cost` takes back what was booked for it. */
  v.object({ type: v.literal("cache_miss"), cost: v.number(), ...priced }),
]);

export const RowSchema = v.intersect([EntrySchema, v.object({ timestamp: v.pipe(v.string(), v.isoTimestamp()) })]);

export type LedgerEntry = v.InferOutput<typeof EntrySchema>;
export type RequestEntry = v.InferOutput<typeof RequestSchema>;
/** A line of a session's ledger. */
export type Row = v.InferOutput<typeof RowSchema>;
