import { Command } from "@commander-js/extra-typings";
import { sweep } from "@sol-opencode/shared-core/archive/quota";
import { plural } from "@sol-opencode/shared-core/ledger/format";
import { configsInForce } from "../config-in-force.ts";
import type { Context } from "../context.ts";
import { Failure } from "../failure.ts";
import { listingsInFiles } from "../install/config-files.ts";
import { jsonOption } from "../options.ts";
import { openStore } from "../store.ts";
import { bytes } from "../terminal/format.ts";

export const gcCommand = (context: Context) =>
  new Command("gc")
    .summary("apply the archive's quota and age limit now")
    .description("Remove originals past the age limit and then, while over the quota, those that OpenCode also has.")
    .addOption(jsonOption())
    .action(async ({ json }) => {
      const { terminal } = context;
      const [loaded] = await configsInForce(context, await listingsInFiles(context));
      // The default limits could delete what the user meant to keep.
      if (!loaded.ok) {
        throw new Failure(
          `${loaded.source}: ${loaded.problems.join("; ")}`,
          "Nothing was removed. Correct it and try again.",
        );
      }
      const limits = loaded.config.archive;
      const { removedObjects, removedBytes, keptObjects, keptBytes } = await sweep(
        await openStore(context),
        limits,
        context.now(),
      );
      const quota = limits.maxMegabytes * 2 ** 20;
      if (keptBytes > quota) {
        terminal.warn(
          "Reduced logs have no other copy and stay until they expire. Raise archive.maxMegabytes to reduce more.",
        );
      }
      if (json) return terminal.json({ version: 1, removedObjects, removedBytes, keptObjects, keptBytes, limits });
      terminal.line(
        removedObjects > 0
          ? `Removed ${plural(removedObjects, "original")}, ${bytes(removedBytes)}.`
          : "Nothing to remove.",
      );
      terminal.line(`The archive holds ${plural(keptObjects, "original")}, ${bytes(keptBytes)} of ${bytes(quota)}.`);
    });
