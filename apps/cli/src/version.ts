import { createRequire } from "node:module";

/** Our packages are released together, so this is the plugins' version too. */
export const VERSION: string = createRequire(import.meta.url)("../package.json").version;
