import type { HostPlugin } from "@sol-opencode/shared-core/host/types";
import { join, type Register } from "@sol-opencode/shared-core/runtime/join";
import { mechanism } from "./mechanism.ts";

export const register: Register = (ctx, options, environment) => join(ctx, mechanism, options, environment);

const plugin: HostPlugin = { id: "sol-opencode.action-fusion", setup: (ctx) => register(ctx) };
export default plugin;
