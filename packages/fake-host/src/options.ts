/** US dollars per million tokens. */
export interface Prices {
  readonly input: number;
  readonly output: number;
  readonly cache: { readonly read: number; readonly write: number };
  /** These prices apply to a request larger than `size` tokens. */
  readonly tier?: { readonly type: "context"; readonly size: number } | undefined;
}

export interface Model {
  readonly providerID: string;
  /** OpenCode offers `patch` to ids that contain "gpt-", and `edit` and `write` to the rest. */
  readonly id: string;
  /** "anthropic" caches at breakpoints. The other caches every prefix. */
  readonly protocol: "anthropic" | "openai-compatible";
  readonly window: number;
  /** One set of prices, or tiers from the lowest up. An empty list is a model without prices. */
  readonly prices: Prices | readonly Prices[];
  readonly bytesPerToken: number;
}

export interface PermissionRule {
  readonly action: string;
  /** `*` matches anything. */
  readonly resource: string;
  readonly effect: "allow" | "ask" | "deny";
}

export interface ShellResult {
  readonly output: string | Uint8Array;
  /** 0 by default. */
  readonly exit?: number;
}

export type Shell = (
  command: string,
  options: { readonly directory: string; readonly signal: AbortSignal },
) => ShellResult | Promise<ShellResult>;

/** Contents by relative path. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

export interface FakeHostOptions {
  /** The first is the default. */
  readonly models?: readonly Partial<Model>[];
  /** The last rule that matches decides. With none, everything is allowed. */
  readonly permissions?: readonly PermissionRule[];
  /** The files of the default project. */
  readonly files?: Files;
  /** Answers the `shell` tool. Without it no command runs, and each call fails. */
  readonly shell?: Shell;
  /** The parts of the system text. */
  readonly system?: readonly string[];
}

export function withDefaults({ protocol = "anthropic", ...model }: Partial<Model>): Model {
  return {
    providerID: `scripted-${protocol}`,
    id: protocol === "anthropic" ? "claude-scripted" : "chat-scripted",
    protocol,
    window: 200_000,
    prices: { input: 3, output: 15, cache: { read: 0.3, write: protocol === "anthropic" ? 3.75 : 0 } },
    bytesPerToken: 4,
    ...model,
  };
}

export const tiersOf = ({ prices }: Pick<Model, "prices">): Prices[] => [prices].flat();
