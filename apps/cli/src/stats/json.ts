import { ACCOUNTS } from "@sol-opencode/shared-core/ledger/rows";
import type { Amount, Totals } from "@sol-opencode/shared-core/ledger/totals";
import type { Stats } from "./collect.ts";

/** The shape of `stats --json`, which scripts rely on: add to it, but change nothing. */
export const statsJson = ({ total, unpricedRequests, days, projects, sessions }: Stats) => ({
  version: 1,
  total: { ...totalsJson(total), unpricedRequests },
  days: days.map(([day, totals]) => ({ day, ...totalsJson(totals) })),
  projects: projects.map(([project, totals]) => ({ project: project || null, ...totalsJson(totals) })),
  sessions: sessions.map(({ id, title = null, project = null, lastActive, totals }) => {
    return { id, title, project, lastActive: new Date(lastActive).toISOString(), ...totalsJson(totals) };
  }),
});

function totalsJson({ net, plainCost, saved, fusionEstimate, counts, hasPrices }: Totals) {
  const amount = ({ tokens, usd }: Amount) => ({
    tokens: Math.round(tokens),
    usd: hasPrices ? Number(usd.toFixed(6)) : null,
  });
  return {
    saved: amount(net),
    inputCostWithout: amount(plainCost),
    mechanisms: Object.fromEntries(ACCOUNTS.map((account) => [account, amount(saved[account])])),
    fusionEstimate: amount(fusionEstimate),
    counts,
  };
}
