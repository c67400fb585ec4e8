import type { LineRole } from "./roles.ts";
import { bodyOf, type Log } from "./scan.ts";

/** How the exit status and the text agree. */
export type Outcome =
  | "passed"
  | "failed"
  /** It failed, and no line looks like a cause. */
  | "unexplained"
  /** It exited with zero, but the text reports failures, as `pytest | tee log` does. */
  | "masked";

const FAILED_TOTAL =
  /(?<![\d.])[1-9]\d{0,9} (?:\w{1,10} )?(?:fail|[Ee]rror)|\b(?:[Ff]ail(?:ed|ures)?|Errors):? +[1-9]\d{0,9}(?! passed)|^FAIL/;

export function outcomeOf(log: Log, failed: boolean): Outcome {
  const lastError = lastIndexOf(log, "error");
  const namesFailure = lastIndexOf(log, "failure") >= 0;
  if (failed) return namesFailure || lastError >= 0 || hasFailedTotal(log) ? "failed" : "unexplained";
  if (namesFailure || lastIndexOf(log, "verdict") >= 0 || hasFailedTotal(log)) return "masked";
  // Passing tests print errors all the time, but then their totals follow.
  return lastError > lastIndexOf(log, "total") ? "masked" : "passed";
}

export const exitedWithError = (outcome: Outcome) => outcome === "failed" || outcome === "unexplained";

function hasFailedTotal(log: Log): boolean {
  return log.shapes.some((shape) => {
    const line = shape.role === "total" ? log.lines[shape.last] : undefined;
    return line !== undefined && FAILED_TOTAL.test(bodyOf(line));
  });
}

function lastIndexOf(log: Log, role: LineRole): number {
  return log.shapes.reduce((last, shape) => (shape.role === role ? Math.max(last, shape.last) : last), -1);
}
