import { register as actionFusion } from "@sol-opencode/action-fusion";
import { register as observationPack } from "@sol-opencode/observation-pack";
import { register as onlineCompact } from "@sol-opencode/online-compact";
import { register as reducer } from "@sol-opencode/reducer";
import type { HostPlugin } from "@sol-opencode/shared-core/host/types";
import type { Register } from "@sol-opencode/shared-core/runtime/join";

const MECHANISMS = [actionFusion, reducer, observationPack, onlineCompact];

export const register: Register = async (ctx, options, environment) => {
  const disposers: (() => Promise<void>)[] = [];
  for (const mechanism of MECHANISMS) disposers.unshift(await mechanism(ctx, options, environment));
  return async () => {
    for (const dispose of disposers) await dispose();
  };
};

const plugin: HostPlugin = { id: "sol-opencode", setup: (ctx) => register(ctx) };
export default plugin;
