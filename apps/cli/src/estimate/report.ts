import { count, dollars, percent, plural, tokens } from "@sol-opencode/shared-core/ledger/format";
import type { Amount } from "@sol-opencode/shared-core/ledger/totals";
import { REWRITES, type Report } from "../page/report.ts";
import { day, saving } from "../terminal/format.ts";
import type { Column } from "../terminal/table.ts";
import { type Costs, LOOKUP_ALLOWANCE, type SessionEstimate, savingOf, sumOf } from "./estimate.ts";

const FORMATS = { usd: dollars, tokens };
const unitOf = (hasPrices: boolean): keyof Amount => (hasPrices ? "usd" : "tokens");

function figuresOf(costs: Costs, unit: keyof Amount) {
  const format = FORMATS[unit];
  const saved = savingOf(costs, unit);
  const without = costs.without[unit];
  return [format(without), format(without - saved), saving(saved, format), percent(saved / without || 0)] as const;
}

/** The total is in money if any session has prices, and then leaves out the sessions that have none. */
function totalOf(sessions: readonly SessionEstimate[]) {
  const priced = sessions.filter((session) => session.hasPrices);
  return {
    costs: sumOf(priced.length > 0 ? priced : sessions),
    hasPrices: priced.length > 0,
    unpriced: sessions.length - priced.length,
  };
}

export function estimateReport(sessions: readonly SessionEstimate[]): Report {
  const { costs, hasPrices, unpriced } = totalOf(sessions);
  const [without, withUs, saved, share] = figuresOf(costs, unitOf(hasPrices));
  const numbers = ["Steps", "Without", "With", "Saved", "Share"].map(
    (heading): Column => ({ heading, align: "right" }),
  );
  const notes = [
    "This is an estimate: the recorded steps were replayed against a model of the provider's cache, and no model was called.",
    `Where anything left a request, ${percent(LOOKUP_ALLOWANCE)} is added to the cost for looking things up again.`,
    unpriced > 0 &&
      `OpenCode has no prices for ${plural(unpriced, "session")}, so cost there is in tokens at the input price.`,
    unpriced > 0 && hasPrices && "The total leaves those out.",
  ];
  return {
    title: "What sol-opencode would have saved",
    notes: notes.filter((note) => typeof note === "string"),
    figures: [
      { label: "Estimated saving", value: saved },
      { label: "Share saved", value: share },
      { label: "Cost without", value: without },
      { label: "Cost with", value: withUs },
      { label: "Sessions", value: count(sessions.length) },
    ],
    tables: [
      {
        caption: "By session",
        columns: [{ heading: "Session", shrinks: true }, ...numbers],
        rows: sessions.map((one) => [
          one.title || one.id,
          count(one.steps.length),
          ...figuresOf(one, unitOf(one.hasPrices)),
        ]),
      },
    ],
    sessions: sessions.map((one) => ({
      title: one.title || one.id,
      details: [day(one.started), one.project ?? one.id, figuresOf(one, unitOf(one.hasPrices))[2]],
      steps: one.steps.map((step) => ({ ...step, rewrite: step.rewrite && REWRITES[step.rewrite] })),
    })),
  };
}

/** The shape of `estimate --json`, which scripts rely on: add to it, but change nothing. */
export function estimateJson(sessions: readonly SessionEstimate[], skipped: readonly object[]) {
  const { costs, hasPrices, unpriced } = totalOf(sessions);
  return {
    version: 1,
    lookupAllowance: LOOKUP_ALLOWANCE,
    total: { ...costsJson(costs, hasPrices), unpricedSessions: unpriced },
    sessions: sessions.map((one) => {
      const { id, title = null, project = null } = one;
      return { id, title, project, steps: one.steps.length, ...costsJson(one, one.hasPrices) };
    }),
    skipped,
  };
}

function costsJson(costs: Costs, hasPrices: boolean) {
  const unit = unitOf(hasPrices);
  const amount = (of: (unit: keyof Amount) => number) => ({
    tokens: Math.round(of("tokens")),
    usd: hasPrices ? Number(of("usd").toFixed(6)) : null,
  });
  return {
    without: amount((key) => costs.without[key]),
    with: amount((key) => costs.with[key]),
    allowance: amount((key) => costs.allowance[key]),
    saved: amount((key) => savingOf(costs, key)),
    /** With ÷ without, before the allowance. */
    cost: costs.without[unit] > 0 ? Number((costs.with[unit] / costs.without[unit]).toFixed(3)) : null,
  };
}
