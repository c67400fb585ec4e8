import { hostCompactsAt } from "../host/compaction.ts";
import { survivesFold } from "../transcript/projection.ts";
import { isStep } from "../transcript/transcript.ts";
import type { FoldOffer, Offers, PackOffer, Situation } from "./offers.ts";
import type { Policy, Rewrite } from "./policy.ts";
import { foldSaving, priceOf, priceOfChange } from "./quote.ts";

/** What a lookup brings back. */
const LOOKUP_BYTES = 8000;
/** A lookup costs the model time and attention as well as money, so it counts for more than its price. */
const LOOKUP_WEIGHT = 2;
/** One lookup can bring back several results. */
const LOOKUPS_PER_NEED = 0.7;
/** The lookups that a compaction causes. */
const FOLD_LOOKUPS = 4;
/** How far a rewrite must clear its price at a boundary, in mid-turn, and where it also drops reasoning. */
const BOUNDARY_MARGIN = 0.75;
const MID_TURN_MARGIN = 1;
const BOUND_THINKING_MARGIN = 1.5;
/** The loss that rewrites may leave if the session ends early, as a share of its bill without us. */
const LOSS_LIMIT = 0.02;
/** An early end leaves this many requests for each open plan step, and this share of the requests so far. */
const REQUESTS_PER_STEP = 3;
const AGE_SHARE = 0.05;
/** The share of the host's own threshold at which we act whatever the price. */
const WINDOW_SHARE = 0.85;

/** A rewrite, with what it costs and what going without it has cost so far. */
interface Candidate {
  rewrite(): Rewrite;
  readonly price: number;
  readonly rent: number;
  readonly savedBytes: number;
}

/**
 * Rent or buy: history is rewritten once carrying the removable text has cost as much as removing it does. That needs
 * no forecast of the session's length, and for steady growth it gives the cheapest interval between rewrites.
 */
export const priced: Policy = {
  placesMarks: true,
  decide(situation, offers) {
    const forced = protectWindow(situation, offers);
    if (forced)
      return { kind: "rewrite", reason: "window_protection", price: priceOf(situation, forced), rewrite: forced };

    const packs = offers.packs.filter((offer) => gainPerRequest(situation, offer) > 0);
    const fold = "cut" in offers.fold && !offers.fold.isFinished ? offers.fold : undefined;
    const margin = marginFor(situation, fold);
    const surplus = ({ rent, price }: Candidate) => rent - margin * price;
    const candidates = [...packings(situation, packs), ...(fold ? folding(situation, fold, packs) : [])];
    candidates.sort((a, b) => surplus(b) - surplus(a));
    const requestsLeft = Math.max(REQUESTS_PER_STEP * (fold?.openSteps ?? 0), AGE_SHARE * situation.history.length);
    const chosen = candidates.find((one) => surplus(one) >= 0 && isAffordable(situation, one, requestsLeft));
    if (chosen) {
      const isCold = situation.cached() <= (situation.boundaries[0] ?? 0);
      return {
        kind: "rewrite",
        reason: isCold ? "cold_cache" : "paid_for",
        price: chosen.price,
        rewrite: chosen.rewrite(),
      };
    }
    if (candidates[0]) return { kind: "keep", reason: whyNot(candidates[0], margin), price: candidates[0].price };
    if ("cut" in offers.fold)
      return { kind: "keep", reason: offers.fold.isFinished ? "work_finished" : "nothing_to_remove" };
    return { kind: "keep", reason: offers.packs.length > 0 ? "still_in_use" : offers.fold.declined };
  },
};

function whyNot({ price, rent }: Candidate, margin: number): string {
  if (rent >= margin * price) return "loss_limit";
  const isBound = margin === BOUND_THINKING_MARGIN && rent >= MID_TURN_MARGIN * price;
  return isBound ? "would_drop_reasoning" : "not_yet_paid_for";
}

function isAffordable(situation: Situation, { price, savedBytes }: Candidate, requestsLeft: number): boolean {
  const { net, plainBill } = situation.balance;
  return price - requestsLeft * carrying(situation, savedBytes) <= Math.max(0, net + LOSS_LIMIT * plainBill);
}

function marginFor({ projection, bindsThinking }: Situation, fold: FoldOffer | undefined): number {
  if (projection.entries.findLast((entry) => entry.kind !== "system")?.kind === "user") return BOUNDARY_MARGIN;
  if (bindsThinking) return BOUND_THINKING_MARGIN;
  return fold?.atBoundary ? BOUNDARY_MARGIN : MID_TURN_MARGIN;
}

function protectWindow(situation: Situation, offers: Offers): Rewrite | undefined {
  const { window, tariff, bytes, countedTokens = 0, projection } = situation;
  if (window === undefined) return undefined;
  const tokens = Math.max(tariff.tokens(bytes), countedTokens);
  if (tokens < WINDOW_SHARE * hostCompactsAt(window)) return undefined;
  const fold = "cut" in offers.fold ? offers.fold : undefined;
  const packs = offers.packs.filter((offer) => offer.entry >= (fold?.cut ?? 0));
  const savedBytes = packs.reduce((sum, offer) => sum + offer.savedBytes, fold ? foldSaving(situation, fold) : 0);
  // A rewrite that frees little would only be followed by another.
  const isEnough = tariff.tokens(savedBytes) >= (1 - WINDOW_SHARE) * tokens;
  return isEnough && projection.entries.length > 0 ? { packs, fold } : undefined;
}

/** The cost of carrying text through one request. */
const carrying = ({ tariff, bytes }: Situation, carriedBytes: number) =>
  tariff.tokens(carriedBytes) * tariff.pricesAt(bytes).read;

const lookupCost = ({ tariff, bytes }: Situation) => LOOKUP_WEIGHT * tariff.request(bytes + LOOKUP_BYTES, bytes);

const gainPerRequest = (situation: Situation, { savedBytes, risk }: PackOffer) =>
  carrying(situation, savedBytes) - risk * LOOKUPS_PER_NEED * lookupCost(situation);

/** Everything after the first change is written again, so the choice is only how far back to start. */
function packings(situation: Situation, offers: readonly PackOffer[]): Candidate[] {
  let savedBytes = 0;
  let rent = 0;
  return [...offers.entries()].reverse().map(([start, offer]) => {
    savedBytes += offer.savedBytes;
    rent += gainPerRequest(situation, offer) * offer.carried;
    const price = priceOfChange(situation, offer.entry, savedBytes);
    return { price, rent, savedBytes, rewrite: () => ({ packs: offers.slice(start), fold: undefined }) };
  });
}

function folding(situation: Situation, fold: FoldOffer, offers: readonly PackOffer[]): Candidate[] {
  const { entries } = situation.projection;
  // Each earlier request had less to remove, by what history has gained since.
  let removable = foldSaving(situation, fold);
  let carriedBytes = 0;
  for (const entry of entries.toReversed()) {
    if (removable <= 0) break;
    if (isStep(entry)) carriedBytes += removable;
    if (!survivesFold(entry)) removable -= entry.bytes;
  }
  if (carriedBytes === 0) return [];
  const rewrite = { fold, packs: offers.filter((offer) => offer.entry >= fold.cut) };
  const rent = carrying(situation, carriedBytes) - FOLD_LOOKUPS * lookupCost(situation);
  return [
    { rewrite: () => rewrite, price: priceOf(situation, rewrite), rent, savedBytes: foldSaving(situation, fold) },
  ];
}
