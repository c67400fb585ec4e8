import { type Options, x } from "tinyexec";
import type { Context } from "../context.ts";

/** Runs the user's OpenCode in their folder. The library is here for Windows, where npm installs it as a .cmd file. */
export function startOpenCode({ cwd, env }: Context, binary: string, args: string[], options: Partial<Options> = {}) {
  const stdio = ["ignore", "pipe", "pipe"] satisfies Options["nodeOptions"]["stdio"];
  return x(binary, args, { nodePath: false, inheritEnv: false, nodeOptions: { cwd, env, stdio }, ...options });
}
