/** The ledger's reasons, in the user's words. */
const REASONS: Readonly<Record<string, string>> = {
  paid_for: "Rewrote history: carrying the old text had cost as much as removing it",
  cold_cache: "Rewrote history: the cache was cold, so it had to be written anyway",
  window_protection: "Rewrote history: the context was close to the window",
  sent_twice: "Packed results that had been sent twice",
  economic: "Compacted: the rest of the plan repays it",
  nothing_to_remove: "Did nothing: no text is old and large enough to remove",
  not_yet_paid_for: "Did nothing: a rewrite would cost more than it has been worth so far",
  still_in_use: "Did nothing: the model is likely to need those results again",
  would_drop_reasoning: "Did nothing: in mid-turn a rewrite would drop this model's reasoning",
  loss_limit: "Did nothing: a rewrite would leave too large a loss if the session ended now",
  work_finished: "Did nothing: the plan is complete",
  too_large_to_summarise: "Did nothing: history is too large to summarise in one request",
  summary_failed: "Did nothing: the last summary failed, and the next try is not due",
  rewrite_failed: "Did nothing: the rewrite could not be completed",
  recall_not_offered: "Did nothing: this agent is not offered obs_recall",
  no_mechanism: "Did nothing: packing and compaction are off",
  paused: "Did nothing: paused",
  no_boundary: "Did nothing: no plan step has just been completed",
  native_not_compactable: "Did nothing: history is too short to compact",
};

/** What is left are the published gate's refusals. */
export const explain = (reason: string) => REASONS[reason] ?? `Did nothing: ${reason.replaceAll("_", " ")}`;
