import type { FoldOffer, Situation } from "../planner/offers.ts";
import type { Rewrite } from "../planner/policy.ts";
import { summaryCost } from "../planner/quote.ts";
import type { Pack } from "../transcript/view.ts";
import type { Setting } from "./setting.ts";
import { requestSummary } from "./summary.ts";

/** Archives, and then stores the new view. If it throws, the view is as it was. */
export async function carryOut(setting: Setting, situation: Situation, { packs, fold }: Rewrite): Promise<void> {
  const { session, serving } = setting;
  const packer = serving.find(({ part }) => part.packer)?.part.packer;
  const placeholders = packer && packs.length > 0 ? await packer.pack(packs, session) : [];
  await (fold ? commitFold(setting, situation, fold, placeholders) : session.view.commit(placeholders));
}

async function commitFold(
  setting: Setting,
  situation: Situation,
  offer: FoldOffer,
  placeholders: Pack[],
): Promise<void> {
  const { place, session, serving } = setting;
  const folder = serving.find(({ part }) => part.folder)?.part.folder;
  if (!folder) throw new Error("online-compact was unloaded");
  let answer: string | undefined;
  let ok = false;
  try {
    const fold = await folder.fold(offer, situation, session, async (prompt, maxTokens) => {
      answer = "";
      answer = await requestSummary(setting, situation, { prompt, maxTokens, cut: offer.summaryCut });
      return answer;
    });
    await session.view.commit([fold, ...placeholders]);
    ok = true;
    place.announce({ kind: "compaction", sessionID: session.id, message: "Finished work was folded into a summary." });
  } finally {
    // A call that was made is charged, whether or not its answer was used.
    if (answer !== undefined) {
      const cost = Math.round(summaryCost(situation, offer, Buffer.byteLength(answer)));
      const { usdPerToken } = situation.tariff.pricesAt(situation.bytes);
      await session.record({ type: "side_call", account: "online-compact", ok, cost, usdPerToken });
    }
  }
}
