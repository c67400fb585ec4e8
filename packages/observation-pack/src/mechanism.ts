import type { Mechanism } from "@sol-opencode/shared-core/runtime/mechanism";
import { warnOfCopiedPlaceholder } from "./copied-placeholder.ts";
import { createPacker } from "./packer.ts";
import { pricedRules } from "./priced/rules.ts";
import { publishedRules } from "./published/rules.ts";

const RULES = { priced: pricedRules, published: publishedRules };

export const mechanism: Mechanism = {
  name: "observation-pack",
  needs: [],
  recall: "obs_recall",
  start: ({ config, exclusions }) => ({
    packer: createPacker(RULES[config.policy], exclusions),
    afterTool: warnOfCopiedPlaceholder,
  }),
};
