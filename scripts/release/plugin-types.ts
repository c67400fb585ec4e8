// The `index.d.ts` of a plugin's tarball, which cannot refer to shared-core. `contents.ts` holds it to the source.
import type { Plugin } from "@opencode/plugin";

/** Resolves to a function that removes what was registered. `options` defaults to `ctx.options`. */
export declare const register: (
  ctx: Plugin.Context,
  options?: unknown,
  environment?: { readonly dataDirectory?: string; readonly configDirectory?: string; readonly now?: () => number },
) => Promise<() => Promise<void>>;

declare const plugin: Plugin.Plugin;
export default plugin;
