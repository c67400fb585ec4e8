import type { ModelRequest, Usage } from "./model/request.ts";

/** A cache entry that lasts an hour costs this many times the input price. */
const HOUR_WRITE_FACTOR = 2;

export interface Bill extends Usage {
  readonly requests: number;
  readonly dollars: number;
}

/** What the provider would charge for these requests. */
export function bill(requests: readonly ModelRequest[]): Bill {
  const sum = (pick: (request: ModelRequest) => number) => requests.reduce((total, one) => total + pick(one), 0);
  return {
    requests: requests.length,
    input: sum(({ usage }) => usage.input),
    cacheRead: sum(({ usage }) => usage.cacheRead),
    cacheWrite: sum(({ usage }) => usage.cacheWrite),
    cacheWriteHour: sum(({ usage }) => usage.cacheWriteHour),
    output: sum(({ usage }) => usage.output),
    dollars: sum(dollars),
  };
}

function dollars({ usage, model: { prices } }: ModelRequest): number {
  const perMillion =
    usage.input * prices.input +
    usage.cacheRead * prices.cache.read +
    (usage.cacheWrite - usage.cacheWriteHour) * prices.cache.write +
    usage.cacheWriteHour * prices.input * HOUR_WRITE_FACTOR +
    usage.output * prices.output;
  return perMillion / 1e6;
}
