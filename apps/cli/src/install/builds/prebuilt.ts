import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_DIRECTORY } from "../../package.ts";
import type { Build, PluginName } from "../plugins.ts";

/** A built CLI carries its plugins with it. */
export async function buildOf(name: PluginName): Promise<Build> {
  return JSON.parse(await readFile(join(PACKAGE_DIRECTORY, "dist", "plugins", `${name}.json`), "utf8"));
}
