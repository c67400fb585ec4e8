// The last step of the CLI's build.
import { writeFiles } from "@sol-opencode/live-host";
import { PACKAGE_DIRECTORY } from "../../apps/cli/src/package.ts";
import { buildPlugins, embeddedPlugins } from "./contents.ts";

await writeFiles(PACKAGE_DIRECTORY, embeddedPlugins(await buildPlugins()));
