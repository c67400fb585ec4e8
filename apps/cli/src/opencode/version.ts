import type { Context } from "../context.ts";
import { startOpenCode } from "./process.ts";

export const TESTED_VERSIONS: readonly string[] = ["2.1.2", "2.2.5"];

const TIMEOUT_MS = 30_000;

export async function openCodeVersion(context: Context, binary: string): Promise<string> {
  const { stdout } = await startOpenCode(context, binary, ["--version"], { timeout: TIMEOUT_MS });
  const version = /\d+\.\d+\.\d+\S*/.exec(stdout)?.[0];
  if (!version) throw new Error("it printed no version");
  return version;
}

/** Preview builds are numbered 0.0.0, whichever line they belong to. */
export const isUnsupported = (version: string) => /^[01]\./.test(version) && !version.startsWith("0.0.0");
