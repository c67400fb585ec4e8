import { testNameOf } from "../log/roles.ts";
import { bodyOf, type Log } from "../log/scan.ts";
import type { Picks } from "./picks.ts";
import { bothEnds, type Signal } from "./signals.ts";

const KEY_SIGNALS = 6;
const MAX_REPEATS = 1000;
const FILE_SEARCH_LINES = 200;
/** A position without a file, as ESLint prints under the file's name. */
const BARE_POSITION = /^\d+:\d+ /;

/** Gives each distinct failure a line: every message first, then its other files, then its other cases and places. */
export function nameFailures(log: Log, signals: readonly Signal[], picks: Picks, limit: number): void {
  const styles = new Map<string, number>();
  function name(index: number, key = false): void {
    const line = log.lines[index];
    if (!line || picks.bytes >= limit) return;
    const body = bodyOf(line);
    const test = testNameOf(body);
    if (test && (styles.get(test.name) ?? test.style) !== test.style) return;
    const bare = BARE_POSITION.test(body);
    if (!picks.take(index, limit, { key, again: bare })) return;
    if (test) styles.set(test.name, test.style);
    if (bare) picks.take(fileAbove(log, index), limit + 200);
  }

  const failures = signals.filter((signal) => signal.role === "failure");
  const errors = signals.filter((signal) => signal.role === "error");
  for (const signal of [...failures.slice(0, KEY_SIGNALS), ...errors.slice(0, KEY_SIGNALS)]) name(signal.index, true);
  for (const signal of failures) name(signal.index);
  for (const signal of failures) for (const shape of signal.shapes) name(shape.first);

  const repeats: number[] = [];
  log.lines.forEach(({ shape }, index) => {
    if (shape.role === "failure" && shape.first !== index) repeats.push(index);
  });
  const named = bothEnds(repeats, MAX_REPEATS);
  const isNamed = (index: number) => picks.shownOf(log.lines[index]?.shape) > 0;
  for (const index of named.filter(isNamed)) name(index);
}

function fileAbove(log: Log, index: number): number {
  for (let at = index - 1; at >= Math.max(0, index - FILE_SEARCH_LINES); at--) {
    const line = log.lines[at];
    if (line && !BARE_POSITION.test(bodyOf(line))) return at;
  }
  return -1;
}
