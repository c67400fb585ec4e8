// `pnpm bundle`
import { rm } from "node:fs/promises";
import { join, relative } from "node:path";
import { CHECKOUT } from "../../apps/cli/src/install/builds/bundle.ts";
import { writeTarballs } from "./tarballs.ts";

const release = join(CHECKOUT, "release");
await rm(release, { recursive: true, force: true });
for (const path of Object.values(await writeTarballs(release))) console.log(relative(CHECKOUT, path));
