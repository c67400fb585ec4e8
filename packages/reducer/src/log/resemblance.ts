import type { LineRole } from "./roles.ts";
import type { Log } from "./scan.ts";

const PROGRESS: readonly LineRole[] = ["passed", "noise", "library", "warning"];

/** How much an output looks like that of a build or a test run, and not like data. */
export function resemblanceOf(log: Log, failed: boolean): "none" | "some" | "strong" {
  const roles = new Set<LineRole>();
  let progress = 0;
  let repeats = 0;
  for (const { role, count } of log.shapes) {
    roles.add(role);
    if (PROGRESS.includes(role)) progress += count;
    else repeats += count - 1;
  }
  const half = log.lines.length / 2;
  const concludes = roles.has("total") || roles.has("verdict");
  if (concludes && progress >= half) return "strong";
  if (failed && ((concludes && roles.has("failure")) || progress + repeats >= half)) return "strong";
  return concludes || roles.has("failure") || progress + repeats >= half ? "some" : "none";
}
