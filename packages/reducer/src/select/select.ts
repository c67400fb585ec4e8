import type { Intent } from "../command/intent.ts";
import { isFailedTotal, lastIndexOf, type Outcome } from "../log/outcome.ts";
import type { LineRole } from "../log/roles.ts";
import { bodyOf, type Line, type Log } from "../log/scan.ts";
import type { Evidence } from "../receipt/receipt.ts";
import { SUCCESS_WORDS } from "../tools.ts";
import { nameFailures } from "./naming.ts";
import { Picks } from "./picks.ts";
import { rankByRelevance } from "./relevance.ts";
import { messageOf, type Signal, signalsOf } from "./signals.ts";

/** Bytes of quotes. Naming many failures may push a receipt past `failed`, up to `totals + names + detail`. */
const BUDGET = {
  passed: 1200,
  failed: 5500,
  totals: 700,
  names: 5500,
  detail: 2800,
  /** When no cause was found. */
  tail: 3500,
  /** When a passing run ends on errors. */
  doubt: 800,
  /** For each end of the log that a brief command wrote. */
  edge: 2500,
  gaps: 500,
};
/** A short log is not padded out with its own filler. */
const SHARE_OF_LOG = 0.5;
const MAX_ALIKE = 4;
const CLOSING_LINES = 200;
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
  const signals = signalsOf(log);
  if (outcome === "passed" || outcome === "doubtful") pickFromPass(log, signals, picks, outcome);
  else pickFromFailure(log, signals, picks, outcome, scale);
  picks.takeRun(0, 1, picks.bytes + BUDGET.edge, edges.head);
  picks.takeRun(log.lines.length - 1, -1, picks.bytes + BUDGET.edge, edges.tail);

  const leftOut = leftOutOf(log, (line) => picks.shows(line));
  return { quotes: picks.quotes(), leftOut, uncertain: outcome !== "passed" && outcome !== "failed" };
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

function pickFromPass(log: Log, signals: readonly Signal[], picks: Picks, outcome: Outcome): void {
  const totals = lastLines(log, ["total"]);
  for (const index of totals) picks.take(index, BUDGET.totals);
  // With no totals that we know, the verdict is somewhere in the last lines.
  const [bytes, lines] = totals.length > 0 ? [120, 2] : [500, 10];
  picks.takeRun(log.lines.length - 1, -1, picks.bytes + bytes, lines);
  const closing = Math.max(0, log.lines.length - CLOSING_LINES);
  const success = log.lines
    .slice(closing)
    .findLastIndex((line) => line.shape.role === "plain" && SUCCESS.test(bodyOf(line)));
  if (success >= 0) picks.take(closing + success, BUDGET.passed);

  const warnings = signals.filter(({ role }) => role === "warning" || role === "failure");
  const errors = signals.filter(({ role, index }) => role === "error" && index > (totals[0] ?? -1));
  for (const { index } of [...warnings, ...errors]) picks.take(index, BUDGET.passed);
  for (const index of totals) picks.take(index, BUDGET.passed);
  if (outcome === "doubtful") picks.takeRun(lastIndexOf(log, "error"), -1, picks.bytes + BUDGET.doubt, 6);
}

function pickFromFailure(log: Log, signals: readonly Signal[], picks: Picks, outcome: Outcome, scale: number): void {
  const closing = lastLines(log, ["verdict", "total"]);
  const failing = closing.filter((index) => log.lines[index] && isFailedTotal(log.lines[index]));
  for (const index of [...closing.slice(0, 4), ...failing]) picks.take(index, BUDGET.totals * scale);
  for (const index of closing) picks.take(index, (BUDGET.totals * scale) / 2);

  const unexplained = outcome === "unexplained";
  if (unexplained) {
    // What follows a verdict is mostly clean-up.
    const verdict = lastIndexOf(log, "verdict");
    if (verdict >= 0) picks.takeRun(log.lines.length - 1, -1, picks.bytes + BUDGET.totals, 3);
    const limit = picks.bytes + Math.min(BUDGET.tail * scale, log.bytes * SHARE_OF_LOG);
    picks.takeTail(verdict >= 0 ? verdict : log.lines.length - 1, limit);
  }
  nameFailures(log, signals, picks, picks.bytes + BUDGET.names * scale);

  const usual = Math.min(BUDGET.failed, log.bytes * SHARE_OF_LOG);
  const limit = Math.max(usual * scale, picks.bytes + (unexplained ? 0 : BUDGET.detail * scale));
  pickDetail(log, signals, picks, limit, scale);
  picks.closeGaps(limit + BUDGET.gaps);
  // The model has run this again unchanged, so what it lacks may be in lines that look like filler.
  if (scale > 1) picks.takeTail(log.lines.length - 1, limit);
}

function pickDetail(log: Log, signals: readonly Signal[], picks: Picks, limit: number, scale: number): void {
  const taken = new Map<string, number>();
  for (const index of rankByRelevance(log, signals)) {
    const line = log.lines[index];
    if (!line || picks.has(index) || (scale === 1 && isFiller(line.shape.role))) continue;
    const message = line.shape.role === "detail" ? bodyOf(line) : messageOf(line);
    const alike = taken.get(message) ?? 0;
    if (alike >= MAX_ALIKE * scale) continue;
    picks.take(index, limit);
    if (picks.has(index)) taken.set(message, alike + 1);
  }
}

function isFiller(role: LineRole): boolean {
  return role === "passed" || role === "noise" || role === "library";
}

/** The last lines of these roles, the very last first. */
function lastLines(log: Log, roles: readonly LineRole[]): number[] {
  const found: number[] = [];
  for (let index = log.lines.length - 1; index >= 0 && found.length < 1000; index--) {
    const role = log.lines[index]?.shape.role;
    if (role && roles.includes(role)) found.push(index);
  }
  return found;
}
