import type { FoldOffer, Offers, PackOffer, Situation } from "./offers.ts";

export type Decision =
  | { readonly kind: "keep"; readonly reason: string; readonly price?: number }
  | { readonly kind: "rewrite"; readonly reason: string; readonly price: number; readonly rewrite: Rewrite };

export interface Rewrite {
  readonly packs: readonly PackOffer[];
  readonly fold: FoldOffer | undefined;
}

export interface Policy {
  decide(situation: Situation, offers: Offers): Decision;
  /** Whether the policy also manages the cache's breakpoints. */
  readonly placesMarks: boolean;
}
