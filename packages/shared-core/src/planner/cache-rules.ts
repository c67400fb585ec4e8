import type { ModelFacts } from "../host/models.ts";

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;

export interface CacheRules {
  /** Whether any shared prefix is a hit, or only one that ends where an earlier request did. */
  readonly hits: "prefixes" | "breakpoints";
  /** How many steps back from a request's end a breakpoint is found. */
  readonly reach: number;
  readonly lifetimeMs: number;
  /** Whether a plugin can place breakpoints, and choose their lifetime. */
  readonly takesMarks: boolean;
  /** Whether a rewrite also costs the model its reasoning after that point. */
  readonly bindsThinking: boolean;
}

export function cacheRulesFor({ id, providerPackage, cacheSetting }: ModelFacts): CacheRules {
  const bindsThinking = versionOf(id, /claude\D*(\d+)(?:[.-](\d)(?!\d))?/i) >= 5.1;
  const isAnthropic = /\/anthropic$/.test(providerPackage);
  if (isAnthropic || /anthropic/.test(providerPackage) || /claude/i.test(id)) {
    // The look-back is 20 blocks, and a step is three or four of them.
    const lifetimeMs = cacheSetting === "hour" ? HOUR_MS : 5 * MINUTE_MS;
    return {
      hits: "breakpoints",
      reach: 6,
      lifetimeMs,
      takesMarks: isAnthropic && cacheSetting === "default",
      bindsThinking,
    };
  }
  if (versionOf(id, /gpt-(\d+)(?:\.(\d+))?/i) >= 5.6) {
    return { hits: "breakpoints", reach: 80, lifetimeMs: 30 * MINUTE_MS, takesMarks: false, bindsThinking };
  }
  // Best effort, from five minutes to a day. To take a warm cache for cold is the costly mistake, so this is long.
  return { hits: "prefixes", reach: Number.POSITIVE_INFINITY, lifetimeMs: HOUR_MS, takesMarks: false, bindsThinking };
}

function versionOf(id: string, pattern: RegExp): number {
  const [, major = "0", minor = "0"] = pattern.exec(id) ?? [];
  return Number(`${major}.${minor}`);
}
