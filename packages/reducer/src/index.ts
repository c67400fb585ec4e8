import type { HostPlugin } from "@sol-opencode/shared-core/host/types";
import { join, type Register } from "@sol-opencode/shared-core/runtime/join";
import type { Mechanism } from "@sol-opencode/shared-core/runtime/mechanism";
import { Reducer } from "./reducer.ts";

const mechanism: Mechanism = {
  name: "reducer",
  needs: ["tool.hook"],
  recall: "evidence_recall",
  start: (services) => new Reducer(services),
};

export const register: Register = (ctx, options, environment) => join(ctx, mechanism, options, environment);

const plugin: HostPlugin = { id: "sol-opencode.reducer", setup: (ctx) => register(ctx) };
export default plugin;
