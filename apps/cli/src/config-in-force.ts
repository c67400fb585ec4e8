import { type LoadedConfig, loadConfig } from "@sol-opencode/shared-core/config/load";
import { hostDirectories } from "@sol-opencode/shared-core/host/directories";
import type { Context } from "./context.ts";
import type { Listing } from "./install/config-files.ts";
import { BUNDLE, type PluginName } from "./install/plugins.ts";

export type ConfigInForce = LoadedConfig & { readonly plugin: PluginName };

const UNLISTED: Listing = { plugin: BUNDLE, options: undefined, file: "" };

/** What each listed plugin runs with in this folder, in load order. Shared settings come from the first. */
export async function configsInForce({ cwd, env }: Context, listings: readonly Listing[]) {
  const { configDirectory } = hostDirectories(env);
  const load = async ({ plugin, options, file }: Listing): Promise<ConfigInForce> => {
    const loaded = await loadConfig({ options, projectDirectory: cwd, configDirectory });
    const source = loaded.source === "plugin options" ? `plugin options in ${file}` : loaded.source;
    return { ...loaded, plugin, source };
  };
  // Of a plugin that is listed twice, the later entry counts.
  const [first = UNLISTED, ...rest] = new Map(listings.map((listing) => [listing.plugin, listing])).values();
  return Promise.all([load(first), ...rest.map(load)]);
}
