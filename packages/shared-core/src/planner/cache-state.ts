import { type CacheRules, HOUR_MS } from "./cache-rules.ts";

/** Where an earlier request ended. Its size stands for its content: history that differs has other boundaries. */
interface CacheEntry {
  readonly bytes: number;
  readonly forAnHour: boolean;
  usedAt: number;
}

export interface SentRequest {
  readonly bytes: number;
  readonly hit: number;
  readonly forAnHour: boolean;
}

export interface CacheQuery {
  readonly key: string;
  readonly rules: CacheRules;
  readonly now: number;
  /** The size of the system text and tools, and then the request's size after each entry of history. */
  readonly boundaries: readonly number[];
  /** Whether we place our own marks, which reach any entry and can last an hour. */
  readonly withMarks: boolean;
}

/** How many bytes a request would read from the cache, if it is unchanged up to `intact`. */
export type CacheOutlook = (intact?: number) => number;

/** What we believe the provider's cache holds of one session. */
export class CacheState {
  #key: string | undefined;
  #entries: CacheEntry[] = [];

  record(key: string, { bytes, hit, forAnHour }: SentRequest, time: number): void {
    const kept = key === this.#key ? this.#entries : [];
    this.#key = key;
    this.#entries = kept.filter((entry) => entry.bytes <= hit && time - entry.usedAt < HOUR_MS);
    const last = this.#entries.at(-1);
    if (last?.bytes === hit) last.usedAt = time;
    if (last?.bytes !== bytes) this.#entries.push({ bytes, forAnHour, usedAt: time });
  }

  outlook({ key, rules, now, boundaries, withMarks }: CacheQuery): CacheOutlook {
    const entries = key === this.#key ? this.#entries : [];
    const isWarm = now - (entries.at(-1)?.usedAt ?? Number.NEGATIVE_INFINITY) <= rules.lifetimeMs;
    const stable = new Set(withMarks ? boundaries : boundaries.slice(-1 - rules.reach));
    const known = entries
      .filter((entry) => stable.has(entry.bytes))
      .map((entry) => ({ ...entry, age: now - entry.usedAt }));
    const floor = isWarm ? (boundaries[0] ?? 0) : 0;
    if (rules.hits === "prefixes") {
      const longest = isWarm ? (known.at(-1)?.bytes ?? floor) : 0;
      return (intact = longest) => Math.min(longest, intact);
    }
    const alive = known.filter(({ age, forAnHour }) => age <= (forAnHour && withMarks ? HOUR_MS : rules.lifetimeMs));
    return (intact = Number.POSITIVE_INFINITY) => alive.findLast((entry) => entry.bytes <= intact)?.bytes ?? floor;
  }

  /** The sizes of the requests since the newest one, within `hit`, that will outlast a long pause, that one first. */
  sinceLastHourMark(hit: number, now: number): number[] {
    const entries = this.#entries.filter((entry) => entry.bytes <= hit);
    const marked = entries.findLastIndex((entry) => entry.forAnHour && now - entry.usedAt < HOUR_MS / 2);
    return [entries[marked]?.bytes ?? 0, ...entries.slice(marked + 1).map((entry) => entry.bytes)];
  }
}
