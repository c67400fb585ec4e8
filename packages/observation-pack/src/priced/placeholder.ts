import { declarationsIn, namesIn, pathsIn } from "@sol-opencode/shared-core/digest/outline";
import { oneLine, within } from "@sol-opencode/shared-core/digest/text";
import { commandOf } from "@sol-opencode/shared-core/host/calls";
import type { Observation } from "../packer.ts";

const DIGEST_SHARE = 0.1;
const NAMES_SHARE = 0.05;

/** The call is still in view, so this says only what a model would come back for. */
export function placeholder({ call, text, handle }: Observation): string {
  const lines = text.trimEnd().split("\n");
  const budget = text.length * DIGEST_SHARE;
  const declared = within(
    declarationsIn(text).map(({ name, line }) => (line ? `${name}:${line}` : name)),
    budget,
  );
  const paths = within(pathsIn(text), budget);
  const listed = new Set(namesIn([...declared, ...paths].join(" ")));
  const counts = new Map<string, number>();
  for (const name of lines.flatMap(namesIn)) if (!listed.has(name)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = within(
    [...counts].sort((a, b) => b[1] / b[0].length - a[1] / a[0].length).map(([name]) => name),
    text.length * NAMES_SHARE,
  );
  return [
    `[Packed ${lines.length} lines. For the exact text: obs_recall id=${handle}]`,
    ...(declared.length > 0 ? [`Declares: ${declared.join(" ")}`] : []),
    ...(paths.length > 0 ? [`Paths: ${paths.join(" ")}`] : []),
    ...(names.length > 0 ? [`Uses: ${names.join(" ")}`] : []),
    ...(commandOf(call.input) ? [`Ends: ${oneLine(lines.slice(-2).join(" | "), 160)}`] : []),
  ]
    .join("\n")
    .toWellFormed();
}
