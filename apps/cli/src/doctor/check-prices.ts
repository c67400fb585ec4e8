import type { Config } from "@sol-opencode/shared-core/config/schema";
import { count, plural } from "@sol-opencode/shared-core/ledger/format";
import { type Finding, findingsOf } from "./finding.ts";
import type { HostState, Model } from "./host-state.ts";

const { ok, warning } = findingsOf("prices");

const pricesOf = ({ cost: [first] }: Model) => (first && first.input > 0 ? first : undefined);

export function checkPrices({ defaultModel, models }: HostState, { cacheWriteReadRatio }: Config): Finding {
  if (!defaultModel) return warning("OpenCode has no model to use.", "Connect a provider in OpenCode.");
  const name = `${defaultModel.providerID}/${defaultModel.id}`;
  const prices = pricesOf(defaultModel);
  const ratio = cacheWriteReadRatio === undefined ? "" : ` Your cacheWriteReadRatio of ${cacheWriteReadRatio} applies.`;
  if (prices) {
    const { input, output, cache } = prices;
    const listed = `$${input} in, $${output} out, $${cache.read} cache read, $${cache.write} cache write`;
    const coverage = `${count(models.filter(pricesOf).length)} of ${plural(models.length, "model")}`;
    return ok(`${name}, per million tokens: ${listed}. Prices found for ${coverage}.${ratio}`);
  }
  const message = `${name} has no prices, so savings are shown in tokens.${ratio}`;
  if (ratio) return ok(message);
  return warning(
    message,
    'For a subscription or a local model that is right. Otherwise set its "cost" in opencode.json.',
  );
}
