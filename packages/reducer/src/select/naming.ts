import { testNameOf } from "../log/roles.ts";
import { bodyOf, type Log } from "../log/scan.ts";
import type { Picks } from "./picks.ts";
import { bothEnds, type Signal } from "./signals.ts";

const KEY_SIGNALS = 6;
const MAX_REPEATS = 1000;
const FILE_SEARCH_LINES = 200;
/** A position without a file, as ESLint prints under the file's name. */
const BARE_POSITION = /^\d+:\d+ /;
/** The second half of a diagnostic: the place under rustc's and Ruff's message, or the message under Biome's place. */
const SECOND_HALF = /^(?:--> |[×!] )/;
/** Past the limit by this much, so that a name never comes without its other half. */
const OTHER_HALF_BYTES = 200;

/** Gives each distinct failure a line: every message first, then its other subjects, then its other cases and places. */
export function nameFailures(log: Log, signals: readonly Signal[], picks: Picks, limit: number): void {
  const styles = new Map<string, number>();
  function name(index: number, key = false): void {
    const line = log.lines[index];
    if (!line || picks.bytes >= limit) return;
    const body = bodyOf(line);
    const test = testNameOf(body);
    if (test && (styles.get(test.name) ?? test.style) !== test.style) return;
    const half = test ? undefined : otherHalfOf(log, index);
    const halfLine = half === undefined ? undefined : log.lines[half];
    const again = halfLine !== undefined && (BARE_POSITION.test(body) || !picks.shows(halfLine));
    if (!picks.take(index, limit, { key, again })) return;
    if (test) styles.set(test.name, test.style);
    if (half !== undefined && picks.has(index)) picks.take(half, limit + OTHER_HALF_BYTES, { again: true });
  }

  const failures = signals.filter((signal) => signal.role === "failure");
  const errors = signals.filter((signal) => signal.role === "error");
  for (const signal of [...failures.slice(0, KEY_SIGNALS), ...errors.slice(0, KEY_SIGNALS)]) name(signal.index, true);
  // In turns, so that a message with hundreds of subjects cannot crowd out the rest.
  const turns = failures.flatMap(({ shapes }) => shapes.map((shape, turn) => ({ index: shape.first, turn })));
  for (const { index } of turns.sort((a, b) => a.turn - b.turn)) name(index);

  const repeats: number[] = [];
  log.lines.forEach(({ shape }, index) => {
    if (shape.role === "failure" && shape.first !== index && picks.shownOf(shape) > 0) repeats.push(index);
  });
  for (const index of bothEnds(repeats, MAX_REPEATS)) name(index);
}

/** The line that a diagnostic needs beside it to say both what and where. */
function otherHalfOf(log: Log, index: number): number | undefined {
  const matches = (pattern: RegExp, at: number) => {
    const line = log.lines[at];
    return line !== undefined && pattern.test(bodyOf(line));
  };
  if (!matches(BARE_POSITION, index)) return matches(SECOND_HALF, index + 1) ? index + 1 : undefined;
  for (let at = index - 1; at >= Math.max(0, index - FILE_SEARCH_LINES); at--) {
    if (!matches(BARE_POSITION, at)) return at;
  }
  return undefined;
}
