// The last step of the CLI's build.
import { PACKAGE_DIRECTORY } from "../../apps/cli/src/package.ts";
import { embeddedPlugins } from "./contents.ts";
import { writeFiles } from "./files.ts";

await writeFiles(PACKAGE_DIRECTORY, await embeddedPlugins());
