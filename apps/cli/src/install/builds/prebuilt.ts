import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_DIRECTORY } from "../../package.ts";
import type { Build, PluginName } from "../plugins.ts";

/** A built CLI carries its plugins with it. */
export async function buildOf(name: PluginName): Promise<Build> {
  const folder = join(PACKAGE_DIRECTORY, "dist", "plugins", name);
  const read = async (file: string) => [file, await readFile(join(folder, file), "utf8")] as const;
  return Object.fromEntries(await Promise.all((await readdir(folder)).map(read)));
}
