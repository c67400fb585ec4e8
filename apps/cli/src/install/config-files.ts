import { isUtf8 } from "node:buffer";
import { access, chmod, constants, mkdir, readFile, realpath, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { hostDirectories } from "@sol-opencode/shared-core/host/directories";
import { ifPresent, writeAtomically } from "@sol-opencode/shared-core/store/files";
import type { Context } from "../context.ts";
import { Failure, messageOf } from "../failure.ts";
import { identify } from "./identify.ts";
import { type Entry, entriesOf } from "./plugin-list.ts";
import type { PluginName } from "./plugins.ts";

export type Scope = "global" | "project";

export interface ConfigFile {
  readonly path: string;
  readonly text: string;
  readonly entries: readonly (Entry & { readonly plugin: PluginName | undefined })[];
}

/** One of our plugins, as a configuration file lists it. */
export interface Listing {
  readonly plugin: PluginName;
  readonly options: unknown;
  readonly file: string;
}

const NAMES = ["opencode.json", "opencode.jsonc"] as const;

const directoryOf = ({ env, cwd }: Context, scope: Scope) =>
  scope === "global" ? hostDirectories(env).configDirectory : cwd;

export const newConfigFile = (context: Context, scope: Scope): ConfigFile => ({
  path: join(directoryOf(context, scope), NAMES[0]),
  text: "",
  entries: [],
});

/** Those that exist. OpenCode reads them all, and joins their plugin lists. */
export async function readConfigFiles(context: Context, scope: Scope): Promise<ConfigFile[]> {
  const directory = directoryOf(context, scope);
  const directories = scope === "global" ? [directory] : [directory, join(directory, ".opencode")];
  const files = await Promise.all(directories.flatMap((folder) => NAMES.map((name) => read(join(folder, name)))));
  return files.filter((file) => file !== undefined);
}

export async function listingsInFiles(context: Context): Promise<Listing[]> {
  const files = [...(await readConfigFiles(context, "global")), ...(await readConfigFiles(context, "project"))];
  return files.flatMap(({ path, entries }) =>
    entries.flatMap(({ plugin, options }) => (plugin ? { plugin, options, file: path } : [])),
  );
}

async function read(path: string): Promise<ConfigFile | undefined> {
  try {
    const content = await ifPresent(readFile(path));
    if (!content) return undefined;
    if (!isUtf8(content) || content.includes(0)) throw new Error("it is not UTF-8; save it as UTF-8");
    const text = content.toString();
    const identified = async (entry: Entry) => ({ ...entry, plugin: await identify(entry.spec, dirname(path)) });
    return { path, text, entries: await Promise.all(entriesOf(text).map(identified)) };
  } catch (error) {
    throw new Failure(`${path}: ${messageOf(error)}`, "Nothing was changed. Correct the file and try again.");
  }
}

/** The file may hold API keys and may be a link into a dotfiles repository, so it keeps its mode and its link. */
export async function writeConfigFile(path: string, text: string): Promise<void> {
  try {
    const target = (await ifPresent(realpath(path))) ?? path;
    const existing = await ifPresent(stat(target));
    await (existing ? access(target, constants.W_OK) : mkdir(dirname(target), { recursive: true }));
    await writeAtomically(target, text);
    if (existing) await chmod(target, existing.mode);
  } catch (error) {
    throw new Failure(`${path} cannot be written: ${messageOf(error)}`, "Add --dry-run to see the change to make.");
  }
}
