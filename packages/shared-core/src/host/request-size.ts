import type { RequestEvent } from "./types.ts";

export function toolBytes(tools: RequestEvent["tools"]): number {
  return Buffer.byteLength(JSON.stringify(tools));
}

export function systemBytes(system: RequestEvent["system"]): number {
  return system.reduce((sum, part) => sum + Buffer.byteLength(part.text), 0);
}
