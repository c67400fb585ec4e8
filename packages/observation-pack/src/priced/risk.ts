import type { Call, Entry } from "@sol-opencode/shared-core/transcript/transcript";

const RISK = 0.1;

export function risks(_entries: readonly Entry[]): (call: Call, entry: number) => number {
  return () => RISK;
}
