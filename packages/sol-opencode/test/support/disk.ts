import { constants } from "node:fs";

/** While `failure` is set, every write under our data folder fails with that code. */
export const disk: { failure: string | undefined } = { failure: undefined };

/** For `vi.mock("node:fs/promises")`. Permissions would not do, since they do not bind root. */
export function withFailures(real) {
  const failing =
    (name, writes = (..._args) => true) =>
    (...args) =>
      disk.failure && String(args[0]).includes("opencode/sol-opencode") && writes(...args)
        ? Promise.reject(Object.assign(new Error(`${disk.failure}: ${name}`), { code: disk.failure }))
        : real[name](...args);
  const open = failing("open", (_path, flags) => (flags & (constants.O_WRONLY | constants.O_RDWR)) !== 0);
  return { ...real, open, writeFile: failing("writeFile") };
}
