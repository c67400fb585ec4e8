import { copyFile, mkdir, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Files, writeFiles } from "@sol-opencode/live-host";
import { x } from "tinyexec";
import { CHECKOUT } from "../../apps/cli/src/install/builds/bundle.ts";
import { VERSION } from "../../apps/cli/src/package.ts";
import { buildPlugins, cliFiles, fakeHostFiles, pluginFiles } from "./contents.ts";

/** Writes `<folder>-<version>.tgz` for each package that people install. Resolves to their paths, by folder. */
export async function writeTarballs(destination: string): Promise<Record<string, string>> {
  const scratch = await mkdtemp(join(tmpdir(), "sol-release-"));
  try {
    const builds = await buildPlugins();
    const contents: Record<string, Files> = { cli: await cliFiles(builds), "fake-host": await fakeHostFiles() };
    for (const [name, build] of builds) contents[name] = await pluginFiles(name, build);
    await x("tsc", ["-p", "packages/fake-host", "--outDir", join(scratch, "fake-host", "dist")], {
      throwOnError: true,
      nodeOptions: { cwd: CHECKOUT },
    });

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
