import { pathsIn } from "@sol-opencode/shared-core/digest/outline";
import { changesFiles, commandOf, fieldOf, pathsOf } from "@sol-opencode/shared-core/host/calls";
import { type Call, type Entry, sendCounts } from "@sol-opencode/shared-core/transcript/transcript";

/**
 * In recorded sessions, the chance that a step needs a result again falls with its age, and grows with the root of
 * its size. These are the chances for a new result of the usual size.
 */
const FRESH_RISK = { source: 0.07, other: 0.02 };
const USUAL_BYTES = 6000;
/** The age, in steps, at which the chance has halved. */
const HALF_AGE = 10;
/** What is left of it once the same file has been read again, and again once the user has moved on. */
const OVERTAKEN = 0.4;

const SHOWS_SOURCE = /(?:^|[;&\n(])\s*(?:cat|sed|nl|head|rg|grep|git (?:diff|show|grep))\s/;

/** Gives the chance, for each request, that the model comes back for the result of a call in the step at an index. */
export function risks(entries: readonly Entry[]): (call: Call, entry: number) => number {
  const ages = sendCounts(entries);
  const lastPrompt = entries.findLastIndex((entry) => entry.kind === "user");
  const lastEdit = new Map<string, number>();
  const lastRead = new Map<string, number>();
  for (const [index, { calls }] of entries.entries()) {
    for (const call of calls) {
      if (call.tool === "read") lastRead.set(passageOf(call), index);
      else if (changesFiles(call.tool)) for (const path of pathsOf(call.input)) lastEdit.set(nameOf(path), index);
    }
  }

  return (call, entry) => {
    const command = call.tool === "shell" ? (commandOf(call.input) ?? "") : "";
    const isSource = call.tool === "read" || call.tool === "grep" || SHOWS_SOURCE.test(command);
    const isReadAgain = call.tool === "read" && lastRead.get(passageOf(call)) !== entry;
    // The newest read of a file stays as fresh as the last edit to it.
    const files = isSource && !isReadAgain ? [...pathsOf(call.input), ...pathsIn(command)] : [];
    const used = Math.max(entry, ...files.map((path) => lastEdit.get(nameOf(path)) ?? 0));
    const fresh = FRESH_RISK[isSource ? "source" : "other"] * Math.sqrt(call.resultBytes / USUAL_BYTES);
    const aged = fresh / (1 + (ages[used] ?? 0) / HALF_AGE);
    return aged * (isReadAgain ? OVERTAKEN : 1) * (used < lastPrompt ? OVERTAKEN : 1);
  };
}

const passageOf = ({ input }: Call) =>
  `${fieldOf(input, "path")} ${fieldOf(input, "offset")} ${fieldOf(input, "limit")}`;

/** A model names one file by absolute and relative paths alike. */
const nameOf = (path: string) => path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
