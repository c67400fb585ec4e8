import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type InputOptions, type OutputOptions } from "rolldown";
import type { Build, PluginName } from "../plugins.ts";

const PACKAGES = fileURLToPath(new URL("../../../../../packages", import.meta.url));
const ENTRY_FILES = { ".": "index.js", "./tui": "tui.js" };
const TUI_RUNTIME = /^(solid-js|@opentui\/)/;

interface Manifest {
  readonly [key: string]: unknown;
  readonly exports: Record<string, { readonly bun: string } | undefined>;
}

/** In a checkout, a plugin is bundled when it is asked for, so that it is never stale. */
export async function buildOf(name: PluginName): Promise<Build> {
  const folder = join(PACKAGES, name);
  const manifest: Manifest = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const files: Record<string, string> = {};
  const exports: Record<string, string> = {};
  for (const [entry, file] of Object.entries(ENTRY_FILES)) {
    const source = manifest.exports[entry]?.bun;
    if (!source) continue;
    files[file] = await bundle(join(folder, source), { external: TUI_RUNTIME }, { paths: hostSpecifier });
    exports[entry] = `./${file}`;
  }
  const { version, description, license, type, engines } = manifest;
  const built = { name: manifest.name, version, description, license, type, engines, exports };
  return { ...files, "package.json": `${JSON.stringify(built, null, 2)}\n` };
}

/** OpenCode lends a TUI plugin its own Solid by rewriting imports, but not inside a tarball. These names always work. */
const hostSpecifier = (id: string) => (TUI_RUNTIME.test(id) ? `opentui:runtime-module:${encodeURIComponent(id)}` : id);

/** One file that holds an entry and all that it imports. */
export async function bundle(input: string, options: InputOptions = {}, output: OutputOptions = {}): Promise<string> {
  const result = await build({
    input,
    cwd: join(PACKAGES, ".."),
    platform: "node",
    // "module" comes first because jsonc-parser's "main" is a UMD file whose requires cannot be followed.
    resolve: { conditionNames: ["bun", "node", "import", "default"], mainFields: ["module", "main"] },
    onLog: (level, log, handle) => handle(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
    write: false,
    ...options,
    output: { format: "esm", codeSplitting: false, ...output },
  });
  return result.output[0].code;
}
