import { declarationsIn, pathsIn } from "@sol-opencode/shared-core/digest/outline";
import { oneLine, within } from "@sol-opencode/shared-core/digest/text";
import { commandOf } from "@sol-opencode/shared-core/host/calls";
import type { Observation } from "../packer.ts";

const DIGEST_SHARE = 0.15;

/** The call is still in view, so this says only what a model would come back for. */
export function placeholder({ call, text, handle }: Observation): string {
  const lines = text.trimEnd().split("\n");
  const budget = text.length * DIGEST_SHARE;
  const declared = within(
    declarationsIn(text).map(({ name, line }) => (line ? `${name}:${line}` : name)),
    budget,
  );
  const paths = within(pathsIn(text), budget);
  return [
    `[Packed ${lines.length} lines. For the exact text: obs_recall id=${handle}]`,
    ...(declared.length > 0 ? [`Declares: ${declared.join(" ")}`] : []),
    ...(paths.length > 0 ? [`Paths: ${paths.join(" ")}`] : []),
    ...(commandOf(call.input) ? [`Ends: ${oneLine(lines.slice(-2).join(" | "), 160)}`] : []),
  ]
    .join("\n")
    .toWellFormed();
}
