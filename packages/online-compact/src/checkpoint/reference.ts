import { declarationsIn, namesIn } from "@sol-opencode/shared-core/digest/outline";
import { fenced, oneLine, within } from "@sol-opencode/shared-core/digest/text";
import { changesFiles, commandOf, pathsOf, textsOf } from "@sol-opencode/shared-core/host/calls";
import { resultText } from "@sol-opencode/shared-core/host/messages";
import type { Call, Entry } from "@sol-opencode/shared-core/transcript/transcript";

const FILES_CHARS = 2000;
const COMMANDS_CHARS = 1000;
const NAMES_CHARS = 5000;
/** In a smaller window, the lists shrink with it. */
const FULL_WINDOW = 160_000;

const scaleFor = (window = FULL_WINDOW) => Math.min(1, window / FULL_WINDOW);

export const referenceBytes = (window?: number) => (FILES_CHARS + COMMANDS_CHARS + NAMES_CHARS) * scaleFor(window);

/** Older calls add little, and would make each compaction slower than the last. */
const MAX_CALLS = 400;
const SCANNED_CHARS = 60_000;
/** A name that the model wrote itself counts this many times one that it only saw. */
const WRITTEN_WEIGHT = 3;
const DECLARED_WEIGHT = 2;
const HALF_CALLS = 40;

/** What a summary tends to blur: exact paths, commands and names. `said` is the text that will stand beside it. */
export function referenceOf(folded: readonly Entry[], said: string, window?: number): string[] {
  const scale = scaleFor(window);
  const calls = folded.flatMap((entry) => entry.calls).reverse();
  const filesOf = (chosen: Call[]) => chosen.flatMap((call) => pathsOf(call.input)).map((path) => oneLine(path, 300));
  const changed = new Set(filesOf(calls.filter((call) => changesFiles(call.tool))));
  const read = new Set(filesOf(calls.filter((call) => call.tool === "read")).filter((path) => !changed.has(path)));
  const commands = new Set(calls.flatMap((call) => commandOf(call.input) ?? []).map((line) => oneLine(line, 160)));
  const lists = [
    ...listed("Files changed, newest first", within(changed, 2 * FILES_CHARS), "\n"),
    ...listed("Other files read", within(read, (scale * FILES_CHARS) / 2), "\n"),
    ...listed("Latest commands", within(commands, scale * COMMANDS_CHARS), "\n"),
  ];
  const known = new Set(namesIn(`${said}\n${lists.join("\n")}`));
  const names = rankedNames(calls.slice(0, MAX_CALLS)).filter((name) => !known.has(name));
  return [
    ...lists,
    ...listed("Names and paths most used, spelt exactly", within(names, scale * NAMES_CHARS).sort(), " "),
  ];
}

const listed = (title: string, items: readonly string[], separator: string) =>
  items.length > 0 ? [`${title}:`, fenced(items.join(separator))] : [];

/** By the number of calls that involve each, with the newest counting most. */
function rankedNames(newestFirst: readonly Call[]): string[] {
  const scores = new Map<string, number>();
  for (const [age, { input, result }] of newestFirst.entries()) {
    const count = (names: readonly string[], weight: number) => {
      for (const name of names) scores.set(name, (scores.get(name) ?? 0) + weight / (1 + age / HALF_CALLS));
    };
    const seen = result ? resultText(result).slice(0, SCANNED_CHARS) : "";
    count(namesIn(textsOf(input).join("\n").slice(0, SCANNED_CHARS)), WRITTEN_WEIGHT);
    count(namesIn(seen), 1);
    count(
      namesIn(
        declarationsIn(seen)
          .map(({ name }) => name)
          .join(" "),
      ),
      DECLARED_WEIGHT,
    );
  }
  const worth = ([name, score]: [string, number]) => score / name.length;
  return [...scores].sort((a, b) => worth(b) - worth(a)).map(([name]) => name);
}
