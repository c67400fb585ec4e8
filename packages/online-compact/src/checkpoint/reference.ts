import { declarationsIn, pathsIn } from "@sol-opencode/shared-core/digest/outline";
import { fenced, within } from "@sol-opencode/shared-core/digest/text";
import { changesFiles, pathsOf } from "@sol-opencode/shared-core/host/calls";
import { resultText } from "@sol-opencode/shared-core/host/messages";
import type { Entry } from "@sol-opencode/shared-core/transcript/transcript";

export const REFERENCE_BYTES = 8000;

export function referenceOf(folded: readonly Entry[]): string[] {
  const calls = folded.flatMap((entry) => entry.calls).reverse();
  const changed = new Set(calls.filter((call) => changesFiles(call.tool)).flatMap((call) => pathsOf(call.input)));
  const texts = calls.slice(0, 200).map((call) => (call.result ? resultText(call.result) : ""));
  const names = new Set(texts.flatMap((text) => declarationsIn(text).map(({ name }) => name)));
  const paths = new Set([...calls.flatMap((call) => pathsOf(call.input)), ...texts.flatMap(pathsIn)]);
  return [fenced([...changed, ...within(paths, REFERENCE_BYTES / 2), ...within(names, REFERENCE_BYTES / 2)].join(" "))];
}
