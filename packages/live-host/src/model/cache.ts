import { createHash } from "node:crypto";
import type { Model } from "../options.ts";
import type { Block, Usage } from "./request.ts";

const LIFETIME_MS = { "5m": 5 * 60_000, "1h": 60 * 60_000 };
const MIN_TOKENS = 1_024;
const LOOK_BACK = 20;

interface Prefix {
  readonly key: string;
  readonly tokens: number;
  readonly place: number;
  readonly breakpoint: Block["breakpoint"];
}

export const countTokens = (text: string, model: Model): number =>
  Math.ceil(Buffer.byteLength(text) / model.bytesPerToken);

/**
 * A provider's prompt cache. Anthropic stores a prefix only at a breakpoint, charges for that, and looks back a short
 * way from each breakpoint for a stored one. The other protocol stores every prefix at no charge.
 */
export class PromptCache {
  readonly #entries = new Map<string, { usedAt: number; lifetime: number }>();

  /** Counts a request's prompt and remembers it. */
  use(blocks: readonly Block[], model: Model, now = Date.now()): Usage {
    const prefixes = toPrefixes(blocks, model);
    const automatic = model.protocol !== "anthropic";
    const stops = prefixes.filter((prefix) => prefix.tokens >= MIN_TOKENS && (automatic || prefix.breakpoint));
    const isStored = ({ key }: Prefix) => {
      const entry = this.#entries.get(key);
      return entry !== undefined && now - entry.usedAt <= entry.lifetime;
    };
    const inReach = ({ place }: Prefix) => stops.some((stop) => stop.place >= place && stop.place - place < LOOK_BACK);
    const hit = prefixes.findLast((prefix) => isStored(prefix) && inReach(prefix));

    for (const prefix of hit ? [hit, ...stops] : stops) {
      const kept = isStored(prefix) ? this.#entries.get(prefix.key)?.lifetime : undefined;
      this.#entries.set(prefix.key, { usedAt: now, lifetime: kept ?? LIFETIME_MS[prefix.breakpoint ?? "5m"] });
    }

    const cacheRead = hit?.tokens ?? 0;
    const beyondHit = (prefix: Prefix | undefined) => Math.max(0, (prefix?.tokens ?? 0) - cacheRead);
    const cacheWrite = automatic ? 0 : beyondHit(stops.at(-1));
    const cacheWriteHour = beyondHit(stops.findLast((stop) => stop.breakpoint === "1h"));
    return { input: beyondHit(prefixes.at(-1)) - cacheWrite, cacheRead, cacheWrite, cacheWriteHour, output: 0 };
  }

  /** Forgets everything, as after a long pause. */
  clear(): void {
    this.#entries.clear();
  }
}

function toPrefixes(blocks: readonly Block[], model: Model): Prefix[] {
  const hash = createHash("sha256").update(`${model.providerID}/${model.id}`);
  let tokens = 0;
  let place = 0;
  return blocks.map(({ json, breakpoint, continuesRun }) => {
    tokens += countTokens(json, model);
    if (!continuesRun) place += 1;
    return { key: hash.update(json).copy().digest("base64"), tokens, place, breakpoint };
  });
}
