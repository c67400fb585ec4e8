import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { hostDirectories } from "@sol-opencode/shared-core/host/directories";
import { ifPresent, writeAtomically } from "@sol-opencode/shared-core/store/files";
import type { Build } from "./plugins.ts";

/** Beside the archive and not in it, so that deleting the archive breaks nothing. */
export const BUILDS_FOLDER = "sol-opencode-plugins";

export const buildsDirectory = (env: NodeJS.ProcessEnv) => join(hostDirectories(env).dataDirectory, BUILDS_FOLDER);

export async function holdsBuild(folder: string, build: Build): Promise<boolean> {
  for (const [name, content] of Object.entries(build)) {
    if ((await ifPresent(readFile(join(folder, name), "utf8"))) !== content) return false;
  }
  return true;
}

/** A running OpenCode reloads a plugin whose files change, so it must never see half of one. */
export async function writeBuild(folder: string, build: Build): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [name, content] of Object.entries(build)) await writeAtomically(join(folder, name), content);
}
