export type Protocol = "anthropic" | "openai-compatible";

/** US dollars per million tokens. */
export interface Prices {
  readonly input: number;
  readonly output: number;
  readonly cache: { readonly read: number; readonly write: number };
}

export interface Model {
  readonly providerID: string;
  /** OpenCode offers `patch` to ids that contain "gpt-", and `edit` and `write` to the rest. */
  readonly id: string;
  readonly protocol: Protocol;
  readonly window: number;
  readonly maxOutput: number;
  readonly prices: Prices;
  readonly bytesPerToken: number;
}

export interface PermissionRule {
  readonly action: string;
  readonly resource: string;
  readonly effect: "allow" | "ask" | "deny";
}

export type PluginEntry = string | { readonly package: string; readonly options?: Record<string, unknown> };

/** Contents by relative path. A file that starts with "#!" is made executable. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

export interface HostOptions {
  readonly version?: string;
  /** Loaded in every project. */
  readonly plugins?: readonly PluginEntry[];
  /** The first is the default. */
  readonly models?: readonly Partial<Model>[];
  readonly permissions?: readonly PermissionRule[];
  /** More keys for the global `opencode.json`. */
  readonly config?: Record<string, unknown>;
  /** The files of the default project. */
  readonly files?: Files;
  readonly env?: Record<string, string>;
  /** Gives each request the stored history as it was when the request left. */
  readonly recordHistory?: boolean;
  /** Uses the data folder of another host, which must outlive this one. */
  readonly shareDataWith?: { readonly dataDirectory: string };
}

const PRICES: Record<Protocol, Prices> = {
  anthropic: { input: 3, output: 15, cache: { read: 0.3, write: 3.75 } },
  "openai-compatible": { input: 3, output: 15, cache: { read: 0.3, write: 0 } },
};

export function withDefaults({ protocol = "anthropic", ...model }: Partial<Model>): Model {
  return {
    providerID: `scripted-${protocol}`,
    id: protocol === "anthropic" ? "claude-scripted" : "chat-scripted",
    protocol,
    window: 200_000,
    maxOutput: 8_192,
    prices: PRICES[protocol],
    bytesPerToken: 4,
    ...model,
  };
}
