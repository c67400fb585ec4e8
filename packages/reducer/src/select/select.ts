import type { Intent } from "../command/intent.ts";
import type { Outcome } from "../log/outcome.ts";
import type { LineRole } from "../log/roles.ts";
import { bodyOf, type Line, type Log } from "../log/scan.ts";
import type { Evidence } from "../receipt/receipt.ts";
import { SUCCESS_WORDS } from "../tools.ts";
import { nameFailures } from "./naming.ts";
import { Picks } from "./picks.ts";
import { rankByRelevance } from "./relevance.ts";
import { signalsOf } from "./signals.ts";

/** Bytes of quotes. Naming many failures may push a receipt past `failed`, up to `totals + names + detail`. */
const BUDGET = { passed: 1200, failed: 5300, totals: 700, names: 4500, detail: 3000, tail: 3500, edge: 3000 };
/** A short log is not padded out with its own filler. */
const SHARE_OF_LOG = 0.6;
const MAX_ALIKE = 4;
const SUCCESS = new RegExp(`\\b(?:${SUCCESS_WORDS})\\b`, "i");

export interface Allowance {
  /** Multiplies the budgets, for a failure that the model has seen before. */
  readonly scale: number;
  /** Lines to keep at each end of the log. */
  readonly edges: Intent["edges"];
  /** What the receipt's format adds to each quote, in bytes. */
  readonly quoteOverhead: number;
}

/** The deterministic route: it picks lines and writes none. */
export function selectEvidence(log: Log, outcome: Outcome, { scale, edges, quoteOverhead }: Allowance): Evidence {
  const picks = new Picks(log, quoteOverhead);
  if (outcome === "passed") pickFromPass(log, picks);
  else pickFromFailure(log, picks, outcome, scale);
  takeHead(picks, picks.bytes + BUDGET.edge, edges.head);
  takeTail(log, picks, picks.bytes + BUDGET.edge, edges.tail);

  const leftOut = leftOutOf(log, (line) => picks.shows(line));
  return { quotes: picks.quotes(), leftOut, uncertain: outcome === "unexplained" || outcome === "masked" };
}

export function leftOutOf(log: Log, isShown: (line: Line) => boolean): Evidence["leftOut"] {
  const leftOut = { failures: 0, warnings: 0 };
  for (const line of log.lines) {
    const { role } = line.shape;
    if ((role === "failure" || role === "error") && !isShown(line)) leftOut.failures += 1;
    if (role === "warning" && !isShown(line)) leftOut.warnings += 1;
  }
  return leftOut;
}

function pickFromPass(log: Log, picks: Picks): void {
  const totals = lastLines(log, ["total"]);
  for (const index of totals) picks.take(index, BUDGET.totals);
  takeTail(log, picks, picks.bytes + (totals.length > 0 ? 120 : 500), totals.length > 0 ? 2 : 10);
  const success = log.lines
    .slice(-200)
    .findLastIndex((line) => line.shape.role === "plain" && SUCCESS.test(bodyOf(line)));
  if (success >= 0) picks.take(Math.max(0, log.lines.length - 200) + success, BUDGET.passed);

  const notable = signalsOf(log).filter(({ role }) => role === "warning" || role === "error");
  const warningsFirst = notable.toSorted((a, b) => Number(b.role === "warning") - Number(a.role === "warning"));
  for (const { index } of warningsFirst) picks.take(index, BUDGET.passed);
  for (const index of totals) picks.take(index, BUDGET.passed);
}

function pickFromFailure(log: Log, picks: Picks, outcome: Outcome, scale: number): void {
  for (const index of lastLines(log, ["verdict", "total"])) picks.take(index, BUDGET.totals * scale);
  if (outcome === "unexplained") takeTail(log, picks, picks.bytes + Math.min(BUDGET.tail * scale, log.bytes / 2));

  const signals = signalsOf(log);
  nameFailures(log, signals, picks, picks.bytes + BUDGET.names * scale);

  const usual = Math.min(BUDGET.failed, log.bytes * SHARE_OF_LOG);
  const limit = Math.max(usual * scale, picks.bytes + (outcome === "unexplained" ? 0 : BUDGET.detail * scale));
  for (const index of rankByRelevance(log, signals)) {
    const shape = log.lines[index]?.shape;
    if (!shape || (scale === 1 && isFiller(shape.role))) continue;
    if (shape.role === "detail" || picks.shownOf(shape) < MAX_ALIKE * scale) picks.take(index, limit);
  }
  // The model has run this again unchanged, so what it lacks may be in lines that look like filler.
  if (scale > 1) takeTail(log, picks, limit);
}

function isFiller(role: LineRole): boolean {
  return role === "passed" || role === "noise" || role === "library";
}

function takeHead(picks: Picks, limit: number, most: number): void {
  for (let index = 0; index < most; index++) {
    if (!picks.take(index, limit, { again: true })) return;
  }
}

function takeTail(log: Log, picks: Picks, limit: number, most = 2000): void {
  const stop = Math.max(0, log.lines.length - most);
  for (let index = log.lines.length - 1; index >= stop; index--) {
    if (!picks.take(index, limit, { again: true })) return;
  }
}

/** The last lines of these roles, the very last first. */
function lastLines(log: Log, roles: readonly LineRole[]): number[] {
  const found: number[] = [];
  for (let index = log.lines.length - 1; index >= 0 && found.length < 100; index--) {
    const role = log.lines[index]?.shape.role;
    if (role && roles.includes(role)) found.push(index);
  }
  return found;
}
