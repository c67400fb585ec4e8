import { dollars, percent, plural, rounded, tokens } from "@sol-opencode/shared-core/ledger/format";
import { ACCOUNTS } from "@sol-opencode/shared-core/ledger/rows";
import type { Amount, Totals } from "@sol-opencode/shared-core/ledger/totals";
import type { Monitor, SessionStatus } from "@sol-opencode/shared-core/runtime/monitor";
import type { Line, Status } from "./protocol.ts";
import { explain } from "./reasons.ts";

const WORK = {
  "action-fusion": ["Fusion", "fusedSteps", "step"],
  reducer: ["Reducer", "receipts", "receipt"],
  "observation-pack": ["Pack", "packedResults", "result"],
  "online-compact": ["Compact", "compactions", "compaction"],
} as const;

export async function describe(monitor: Monitor, sessionID: string): Promise<Status> {
  const status = await monitor.status(sessionID);
  const { totals, paused, summary } = status;
  const problems = monitor.problems().map(({ message }): Line => ({ text: message, tone: "warning" }));
  const overview = [...headline(status), ...work(monitor, totals)];
  if (paused) overview.push({ text: "Paused: /sol-pause resumes", tone: "warning" });
  const sections = [
    { title: `This session (${monitor.policy()} policy)`, lines: overview },
    { title: "Problems", lines: problems },
    { title: "Net saving by source", lines: totals.counts.requests > 0 ? sources(totals) : [] },
    { title: "Latest decisions, newest first", lines: decisions(status) },
    { title: "Current summary", lines: summary ? [{ text: summary.replace(/(?![\n\t])\p{Cc}/gu, "") }] : [] },
  ];
  const pointer: Line = { text: `${plural(problems.length, "problem")}: see /sol`, tone: "warning" };
  return {
    paused,
    panel: problems.length > 0 ? [...overview, pointer] : overview,
    detail: sections.filter(({ lines }) => lines.length > 0),
  };
}

function headline({ totals, context }: SessionStatus): Line[] {
  if (!context) return [{ text: "No request yet", tone: "muted" }];
  const { net, plainCost } = totals;
  const size = shown(totals, { tokens: Math.abs(net.tokens), usd: Math.abs(net.usd) });
  const share = percent(Math.abs(valueIn(totals, net) / valueIn(totals, plainCost)) || 0);
  const isLoss = valueIn(totals, net) < 0;
  return [
    { label: isLoss ? "Lost" : "Saved", text: `${size} (${share})`, tone: isLoss ? "error" : "success" },
    { label: "Context", text: `${rounded(context.tokens)}, ${rounded(context.plainTokens)} without` },
  ];
}

function work(monitor: Monitor, { counts }: Totals): Line[] {
  return monitor.mechanisms().map(({ name, state }) => {
    const [label, count, noun] = WORK[name];
    if (state !== "on") return { label, text: "off", tone: state === "failed" ? "error" : "muted" };
    return { label, text: plural(counts[count], noun), tone: counts[count] > 0 ? "base" : "muted" };
  });
}

function sources(totals: Totals): Line[] {
  return [
    ...ACCOUNTS.map((account): Line => {
      const amount = totals.saved[account];
      return { label: account, text: shown(totals, amount), tone: valueIn(totals, amount) < 0 ? "error" : "base" };
    }),
    {
      label: "action-fusion",
      text: `${shown(totals, totals.fusionEstimate)} (an estimate, not in the net)`,
      tone: "muted",
    },
  ];
}

function decisions({ decisions: runs, totals, usdPerToken = 0 }: SessionStatus): Line[] {
  return runs.toReversed().map(({ reason, requests, price }) => {
    const priced =
      price !== undefined && price > 0 ? ` (price ${shown(totals, { tokens: price, usd: price * usdPerToken })})` : "";
    return { label: plural(requests, "step"), text: explain(reason) + priced };
  });
}

/** Money where there are prices, and tokens where there are none. */
const valueIn = ({ hasPrices }: Totals, amount: Amount) => (hasPrices ? amount.usd : amount.tokens);
const shown = ({ hasPrices }: Totals, amount: Amount) => (hasPrices ? dollars(amount.usd) : tokens(amount.tokens));
