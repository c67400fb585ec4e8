import { declarationsIn, namesIn, pathsIn } from "@sol-opencode/shared-core/digest/outline";
import { oneLine, within } from "@sol-opencode/shared-core/digest/text";
import { commandOf } from "@sol-opencode/shared-core/host/calls";
import type { Observation } from "../packer.ts";

/** Each list may take this share of the result's size. */
const OUTLINE_SHARE = 0.1;
const NAMES_SHARE = 0.05;
const LINE_CHARS = 120;

/** The call is still in view, so this says only what a model would come back for. */
export function placeholder({ call, text, handle }: Observation): string {
  const lines = text.trimEnd().split("\n");
  const outline = declarationsIn(text).map(({ name, line }) => oneLine(line ? `${name}:${line}` : name, LINE_CHARS));
  const declared = within(outline, text.length * OUTLINE_SHARE);
  const paths = within(pathsIn(text), text.length * OUTLINE_SHARE);
  const names = within(commonestNames(lines, [...declared, ...paths]), text.length * NAMES_SHARE);
  const shown = lines.filter((line) => line.trim() !== "");
  const isCommand = commandOf(call.input) !== undefined;
  const quote = (chosen: string[]) => chosen.map((line) => JSON.stringify(oneLine(line, LINE_CHARS)));
  const fields = {
    Starts: isCommand || declared.length > 0 ? [] : quote(shown.slice(0, 1)),
    Declares: declared,
    Paths: paths,
    Uses: names,
    // With the exit status, which is the last line of a failed command.
    Ends: isCommand ? quote(shown.slice(-2)) : [],
  };
  return [
    `[Packed ${lines.length} lines. For the exact text: obs_recall id=${handle}]`,
    ...Object.entries(fields).flatMap(([label, items]) => (items.length > 0 ? `${label}: ${items.join(" ")}` : [])),
  ].join("\n");
}

function commonestNames(lines: readonly string[], listed: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of lines.flatMap(namesIn)) counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const name of namesIn(listed.join(" "))) counts.delete(name);
  const worth = ([name, count]: [string, number]) => count / name.length;
  return [...counts].sort((a, b) => worth(b) - worth(a)).map(([name]) => name);
}
