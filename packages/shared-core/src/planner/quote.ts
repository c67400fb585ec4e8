import { survivesFold } from "../transcript/projection.ts";
import { bytesOf } from "../transcript/transcript.ts";
import type { FoldOffer, Situation } from "./offers.ts";
import type { Rewrite } from "./policy.ts";

/** What a rewrite adds to the cost of this request, its summary included. It is negative if it pays at once. */
export function priceOf(situation: Situation, { packs, fold }: Rewrite): number {
  const packedBytes = packs.reduce((sum, offer) => sum + offer.savedBytes, 0);
  if (!fold) return priceOfChange(situation, packs[0]?.entry ?? situation.projection.entries.length, packedBytes);
  return priceOfChange(situation, 0, packedBytes + foldSaving(situation, fold)) + summaryCost(situation, fold);
}

/** The same, for any change that starts at an entry. */
export function priceOfChange(
  { tariff, bytes, boundaries, cached }: Situation,
  entry: number,
  savedBytes: number,
): number {
  return tariff.request(bytes - savedBytes, cached(boundaries[entry])) - tariff.request(bytes, cached());
}

export function foldSaving({ projection }: Situation, { cut, checkpointBytes }: FoldOffer): number {
  return bytesOf(projection.entries.slice(0, cut).filter((entry) => !survivesFold(entry))) - checkpointBytes;
}

export function summaryCost(
  { tariff, boundaries, cached }: Situation,
  offer: FoldOffer,
  answerBytes = offer.summaryBytes,
): number {
  const bytes = boundaries[offer.summaryCut] ?? 0;
  return tariff.request(bytes, cached(bytes)) + tariff.answer(bytes, answerBytes);
}
