import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { ifPresent } from "../store/files.ts";
import { type Parsed, parseConfig, parseConfigText } from "./parse.ts";
import { DEFAULT_CONFIG } from "./schema.ts";

const FILE_NAME = "sol-pi.json";

/** `source` is a file's path, "plugin options" or "defaults". */
export type LoadedConfig = Parsed & { readonly source: string };

export interface ConfigPlaces {
  readonly options: unknown;
  readonly projectDirectory: string;
  readonly configDirectory: string;
}

/** The first source that is present wins, unmerged. */
export async function loadConfig({ options, projectDirectory, configDirectory }: ConfigPlaces): Promise<LoadedConfig> {
  const isEmpty = options === undefined || JSON.stringify(options) === "{}";
  if (!isEmpty) return { source: "plugin options", ...parseConfig(options) };
  return (
    (await loadFrom(join(projectDirectory, ".opencode"))) ??
    (await loadFrom(configDirectory)) ?? { source: "defaults", ok: true, config: DEFAULT_CONFIG }
  );
}

async function loadFrom(directory: string): Promise<LoadedConfig | undefined> {
  let source = join(directory, FILE_NAME);
  try {
    // A near miss must not be passed over in silence: it may hold an opt-out.
    const names = ((await ifPresent(readdir(directory))) ?? []).filter((name) => /^sol-pi\.jsonc?$/i.test(name));
    const name = names.includes(FILE_NAME) ? FILE_NAME : names.sort()[0];
    if (!name) return undefined;
    source = join(directory, name);
    return { source, ...parseConfigText(new TextDecoder().decode(await readFile(source))) };
  } catch (error) {
    return { source, ok: false, problems: [`it cannot be read (${String(error)})`] };
  }
}
