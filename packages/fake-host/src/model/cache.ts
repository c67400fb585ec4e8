import type { Model } from "../options.ts";

/** The unit of caching: a tool, a system part or a part of a message. */
export interface Block {
  /** What the provider reads of it. Blocks with equal texts are the same block. */
  readonly texts: readonly string[];
  /** The lifetime that a cache breakpoint on this block asks for. */
  readonly breakpoint?: "5m" | "1h" | undefined;
  /** Follows another call, or another result, and so shares its place in the look-back. */
  readonly continuesRun?: boolean;
  /** For a block whose size is not that of its texts, such as an image. */
  readonly tokens?: number;
}

/** The tokens of a request, in parts that do not overlap but for `cacheWriteHour`. */
export interface Usage {
  readonly input: number;
  readonly cacheRead: number;
  readonly cacheWrite: number;
  /** The part of `cacheWrite` that is kept for an hour. */
  readonly cacheWriteHour: number;
}

const LIFETIME_MS = { "5m": 5 * 60_000, "1h": 60 * 60_000 };
const MIN_TOKENS = 1024;
const LOOK_BACK = 20;

/** One for each distinct run of texts that a request has begun with. */
interface Node {
  readonly next: Map<string, Node>;
  readonly bytes: number;
  entry?: { usedAt: number; readonly lifetime: number };
}

interface Prefix {
  readonly node: Node;
  readonly tokens: number;
  readonly place: number;
  readonly breakpoint: Block["breakpoint"];
}

type Reader = Pick<Model, "providerID" | "id" | "protocol" | "bytesPerToken">;

/**
 * A provider's prompt cache. Anthropic stores a prefix only at a breakpoint, charges for that, and looks back a short
 * way from each breakpoint for a stored one. The other protocol stores every prefix.
 */
export class PromptCache {
  readonly #root: Node = { next: new Map(), bytes: 0 };

  /** Counts a request's prompt and remembers it. */
  use(blocks: readonly Block[], model: Reader, now: number): Usage {
    const prefixes = this.#prefixesOf(blocks, model);
    const isAutomatic = model.protocol !== "anthropic";
    const stops = prefixes.filter((prefix) => prefix.tokens >= MIN_TOKENS && (isAutomatic || prefix.breakpoint));
    const isStored = ({ node: { entry } }: Prefix) => entry !== undefined && now - entry.usedAt <= entry.lifetime;
    const foundFrom = (stop: Prefix) =>
      prefixes.findLast((one) => one.tokens <= stop.tokens && stop.place - one.place < LOOK_BACK && isStored(one));

    const hits = isAutomatic ? prefixes.filter(isStored) : stops.flatMap((stop) => foundFrom(stop) ?? []);
    const cacheRead = hits.at(-1)?.tokens ?? 0;
    for (const { node } of hits) if (node.entry) node.entry.usedAt = now;
    for (const { node, tokens, breakpoint } of stops.filter((stop) => !isStored(stop))) {
      // Only a write that is paid for lasts an hour.
      node.entry = { usedAt: now, lifetime: LIFETIME_MS[(tokens > cacheRead && breakpoint) || "5m"] };
    }

    const beyondHit = (prefix: Prefix | undefined) => Math.max(0, (prefix?.tokens ?? 0) - cacheRead);
    const cacheWrite = isAutomatic ? 0 : beyondHit(stops.at(-1));
    const cacheWriteHour = isAutomatic ? 0 : beyondHit(stops.findLast((stop) => stop.breakpoint === "1h"));
    return { input: beyondHit(prefixes.at(-1)) - cacheWrite, cacheRead, cacheWrite, cacheWriteHour };
  }

  /** Forgets everything, as after a long pause. */
  clear(): void {
    this.#root.next.clear();
  }

  #prefixesOf(blocks: readonly Block[], model: Reader): Prefix[] {
    let node = after(this.#root, `${model.providerID}/${model.id}`);
    let tokens = 0;
    let place = 0;
    return blocks.map((block) => {
      let bytes = 0;
      for (const text of block.texts) {
        node = after(node, text);
        bytes += node.bytes;
      }
      tokens += block.tokens ?? Math.ceil(bytes / model.bytesPerToken);
      if (!block.continuesRun) place += 1;
      return { node, tokens, place, breakpoint: block.breakpoint };
    });
  }
}

function after(node: Node, text: string): Node {
  const known = node.next.get(text);
  if (known) return known;
  const added = { next: new Map(), bytes: Buffer.byteLength(text) };
  node.next.set(text, added);
  return added;
}
