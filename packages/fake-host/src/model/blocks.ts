import type { Part } from "../types.ts";
import type { Block } from "./cache.ts";
import { type Content, resultTexts } from "./request.ts";

const MAX_BREAKPOINTS = 4;
const IMAGE_TOKENS = 1600;

/** A request as the provider's cache sees it, with the plugins' breakpoints and then the host's own. */
export function blocksOf({ tools, system, messages }: Content): Block[] {
  const toolBlocks = Object.entries(tools).map(([name, tool]) => ({ texts: [name, JSON.stringify(tool)] }));
  const blocks: Block[] = [...toolBlocks, ...system.map((part) => ({ texts: [part.text], breakpoint: hintOf(part) }))];
  const fixed = blocks.length;
  let previous: Part | undefined;
  for (const { role, content } of messages) {
    for (const part of content) {
      const continuesRun = part.type.startsWith("tool-") && previous?.type === part.type;
      const block = { texts: [role, ...textsOf(part)], breakpoint: hintOf(part), continuesRun };
      blocks.push(part.type === "media" ? { ...block, tokens: IMAGE_TOKENS } : block);
      previous = part;
    }
  }

  // The last tool, the first and last system parts and the last message, while any of the four are free.
  let free = MAX_BREAKPOINTS - blocks.filter((block) => block.breakpoint).length;
  for (const index of [toolBlocks.length - 1, toolBlocks.length, fixed - 1, blocks.length - 1]) {
    const block = blocks[index];
    if (block && !block.breakpoint && free-- > 0) blocks[index] = { ...block, breakpoint: "5m" };
  }
  return blocks;
}

function hintOf(part: object): Block["breakpoint"] {
  if (!("cache" in part) || !part.cache) return undefined;
  const { ttl, ttlSeconds }: { ttl?: string; ttlSeconds?: number } = part.cache;
  return ttl === "1h" || (ttlSeconds ?? 0) >= 3600 ? "1h" : "5m";
}

function textsOf(part: Part): string[] {
  if (part.type === "text" || part.type === "reasoning") return [part.text];
  if (part.type === "tool-call") return [part.id, part.name, ...stringsIn(part.input)];
  if (part.type === "tool-result") return [part.id, ...resultTexts(part)];
  return stringsIn(part);
}

export function stringsIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return value === undefined ? [] : [String(value)];
  return Object.values(value).flatMap(stringsIn);
}
