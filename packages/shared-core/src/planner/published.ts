import type { Policy } from "./policy.ts";
import { priceOf } from "./quote.ts";

/** As in SoL-Pi, each mechanism has its own rule for when to act, so whatever is offered is taken. */
export const published: Policy = {
  placesMarks: false,
  decide(situation, offers) {
    const fold = "cut" in offers.fold ? offers.fold : undefined;
    const rewrite = { fold, packs: offers.packs.filter((offer) => offer.entry >= (fold?.cut ?? 0)) };
    if ("declined" in offers.fold && rewrite.packs.length === 0) return { kind: "keep", reason: offers.fold.declined };
    return { kind: "rewrite", reason: fold?.reason ?? "sent_twice", price: priceOf(situation, rewrite), rewrite };
  },
};
