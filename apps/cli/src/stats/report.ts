import { count, dollars, percent, plural, tokens } from "@sol-opencode/shared-core/ledger/format";
import { ACCOUNTS, type Account } from "@sol-opencode/shared-core/ledger/rows";
import type { Amount, Totals } from "@sol-opencode/shared-core/ledger/totals";
import { REWRITES, type Report, type SessionChart } from "../page/report.ts";
import { day, saving } from "../terminal/format.ts";
import type { Column, Table } from "../terminal/table.ts";
import type { Span } from "../terminal/text.ts";
import type { SessionStats, Stats } from "./collect.ts";

/** Money where there are prices, and tokens where there are none. */
const valueIn = ({ hasPrices }: Totals, amount: Amount) => (hasPrices ? amount.usd : amount.tokens);
const formatOf = ({ hasPrices }: Totals) => (hasPrices ? dollars : tokens);
const savingIn = (totals: Totals, amount = totals.net) => saving(valueIn(totals, amount), formatOf(totals));
const costOf = (totals: Totals) => formatOf(totals)(valueIn(totals, totals.plainCost));
const shareOf = (totals: Totals) => percent(valueIn(totals, totals.net) / valueIn(totals, totals.plainCost) || 0);

/** What both the terminal and the page show. Each list is cut to `limit` rows. */
export function statsReport(stats: Stats, limit: number): Report {
  const { total, days, projects, sessions } = stats;
  const largestFirst = projects.toSorted(([, a], [, b]) => b.plainCost.tokens - a.plainCost.tokens);
  return {
    title: "What sol-opencode saved",
    notes: notesOf(stats),
    figures: [
      { label: "Net saving", value: savingIn(total) },
      { label: "Input cost without", value: costOf(total) },
      { label: "Share saved", value: shareOf(total) },
      { label: "Sessions", value: count(sessions.length) },
    ],
    tables: [
      mechanismTable(total),
      groupTable("day", days, limit),
      groupTable("project", largestFirst, limit),
      groupTable(
        "session",
        sessions.map(({ id, title, totals }) => [title || id, totals]),
        limit,
      ),
    ],
    sessions: sessions.slice(0, limit).map(chartOf),
  };
}

function notesOf({ total, unpricedRequests }: Stats): string[] {
  const notes = ["Savings are net of rewrites, recalls, side calls and tool definitions. A loss is negative."];
  if (unpricedRequests > 0)
    notes.push("Without prices, cost is in tokens at the input price: a cached token counts for less.");
  if (unpricedRequests > 0 && total.hasPrices) {
    notes.push(`Sums of money leave out ${plural(unpricedRequests, "request")} with no prices.`);
  }
  return notes;
}

function mechanismTable(total: Totals): Table {
  const { receipts, packedResults, compactions, recalls, fusedSteps } = total.counts;
  const work: Record<Account, string> = {
    reducer: plural(receipts, "receipt"),
    "observation-pack": plural(packedResults, "packed result"),
    "online-compact": plural(compactions, "compaction"),
    "cache-marks": "cache breakpoints",
    overhead: `tool definitions, ${plural(recalls, "recall")}`,
  };
  const estimate: Span = { text: formatOf(total)(valueIn(total, total.fusionEstimate)), tone: "muted" };
  return {
    caption: "By mechanism",
    columns: [{ heading: "Mechanism" }, { heading: "Work", shrinks: true }, { heading: "Saved", align: "right" }],
    rows: [
      ...ACCOUNTS.map((account) => [account, work[account], savingIn(total, total.saved[account])]),
      ["action-fusion", `${plural(fusedSteps, "fused step")} (an estimate, not in the net)`, estimate],
    ],
  };
}

function groupTable(kind: string, groups: readonly (readonly [string, Totals])[], limit: number): Table {
  const figures = ["Requests", "Without", "Saved", "Share"].map((heading): Column => ({ heading, align: "right" }));
  return {
    caption: `By ${kind}${groups.length > limit ? ` (${count(limit)} of ${count(groups.length)})` : ""}`,
    columns: [{ heading: kind.charAt(0).toUpperCase() + kind.slice(1), shrinks: true }, ...figures],
    rows: groups.slice(0, limit).map(([name, totals]) => {
      return [name || "(unknown)", count(totals.counts.requests), costOf(totals), savingIn(totals), shareOf(totals)];
    }),
  };
}

const chartOf = ({ id, title, project, lastActive, totals, series }: SessionStats): SessionChart => ({
  title: title || id,
  details: [day(lastActive), project ?? id, plural(totals.counts.rewrites, "rewrite"), savingIn(totals)],
  steps: series.map(({ tokens: withUs, plainTokens: withoutUs, rewrite }) => {
    return { withUs, withoutUs, rewrite: rewrite && REWRITES[rewrite] };
  }),
});
