// What goes into each tarball. None of them needs another package of ours.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { x } from "tinyexec";
import { bundle, CHECKOUT, NOTICES_FILE, noticesOf } from "../../apps/cli/src/install/builds/bundle.ts";
import { buildOf } from "../../apps/cli/src/install/builds/from-source.ts";
import { PLUGINS, type PluginName } from "../../apps/cli/src/install/plugins.ts";
import { type Files, readFiles, under } from "./files.ts";

type Fits<Source extends typeof import("./plugin-types.ts")> = Source;
/** @public Fails to compile when the tarballs' declarations no longer describe the source. */
export type Declared = Fits<typeof import("../../packages/sol-opencode/src/index.ts")>;

const text = (...path: string[]) => readFile(join(CHECKOUT, ...path), "utf8");
const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

/** A built CLI installs plugins from these. */
export async function embeddedPlugins(): Promise<Files> {
  const embed = async (name: PluginName) => [`dist/plugins/${name}.json`, json(await buildOf(name))] as const;
  return Object.fromEntries(await Promise.all(PLUGINS.map(embed)));
}

export async function pluginFiles(name: PluginName): Promise<Files> {
  const build = await buildOf(name);
  const declarations = await text("scripts/release/plugin-types.ts");
  return {
    ...build,
    "index.d.ts": declarations.slice(declarations.indexOf("import ")),
    "README.md": await text("packages", name, "README.md"),
  };
}

export async function cliFiles(): Promise<Files> {
  const source = join(CHECKOUT, "apps/cli/src");
  const main = await bundle(join(source, "main.ts"), { "#builds": join(source, "install/builds/prebuilt.ts") });
  const { name, version, description, license, type, engines, bin } = JSON.parse(await text("apps/cli/package.json"));
  return {
    ...(await embeddedPlugins()),
    "dist/main.js": main.code,
    "package.json": json({ name, version, description, license, type, engines, bin }),
    "README.md": await text("apps/cli/README.md"),
    LICENSE: await text("LICENSE"),
    [NOTICES_FILE]: await noticesOf([main]),
  };
}

/** `scratch` is a folder for the compiler's output. */
export async function fakeHostFiles(scratch: string): Promise<Files> {
  const folder = "packages/fake-host";
  await x("tsc", ["-p", folder, "--outDir", scratch], { throwOnError: true, nodeOptions: { cwd: CHECKOUT } });
  const { scripts: _, devDependencies: __, files: ___, ...manifest } = JSON.parse(await text(folder, "package.json"));
  return {
    ...under("dist", await readFiles(scratch)),
    "package.json": json({ ...manifest, exports: { ".": "./dist/index.js" } }),
    "README.md": await text(folder, "README.md"),
    LICENSE: await text("LICENSE"),
  };
}
