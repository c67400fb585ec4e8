import { copyFile, mkdir, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { x } from "tinyexec";
import { PLUGINS } from "../../apps/cli/src/install/plugins.ts";
import { VERSION } from "../../apps/cli/src/package.ts";
import { cliFiles, fakeHostFiles, pluginFiles } from "./contents.ts";
import { type Files, writeFiles } from "./files.ts";

/** Writes `<folder>-<version>.tgz` for each package that people install. Resolves to their paths, by folder. */
export async function writeTarballs(destination: string): Promise<Record<string, string>> {
  const scratch = await mkdtemp(join(tmpdir(), "sol-release-"));
  try {
    const contents: Record<string, Files> = {
      cli: await cliFiles(),
      "fake-host": await fakeHostFiles(join(scratch, "compiled")),
    };
    for (const name of PLUGINS) contents[name] = await pluginFiles(name);

    await mkdir(destination, { recursive: true });
    const paths: Record<string, string> = {};
    for (const [name, files] of Object.entries(contents)) {
      paths[name] = join(destination, `${name}-${VERSION}.tgz`);
      await copyFile(await pack(join(scratch, name), files), paths[name]);
    }
    return paths;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function pack(folder: string, files: Files): Promise<string> {
  await writeFiles(folder, files);
  await x("npm", ["pack"], { throwOnError: true, nodeOptions: { cwd: folder } });
  return join(folder, (await readdir(folder)).find((name) => name.endsWith(".tgz")) ?? "");
}
