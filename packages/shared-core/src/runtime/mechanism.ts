import type { Archive } from "../archive/archive.ts";
import type { RecallTool } from "../archive/tool-names.ts";
import type { Exclusions } from "../config/exclusions.ts";
import type { Config } from "../config/schema.ts";
import type { HostMember } from "../host/members.ts";
import type { ToolSpec } from "../host/tools.ts";
import type {
  HostContext,
  HostEvent,
  ModelRef,
  PromptEvent,
  RequestEvent,
  ToolAfterEvent,
  ToolBeforeEvent,
} from "../host/types.ts";
import type { Folder, Packer } from "../planner/offers.ts";

/** In hook order. */
export const MECHANISMS = ["action-fusion", "reducer", "observation-pack", "online-compact"] as const;
export type MechanismName = (typeof MECHANISMS)[number];

/** What a mechanism's package hands to `join`. */
export interface Mechanism {
  readonly name: MechanismName;
  /** If the host lacks one of these, such as "session.generate", the mechanism stays off and says so. */
  readonly needs: readonly HostMember[];
  /** The tool that brings back what this mechanism removes. The runtime offers it. */
  readonly recall?: RecallTool;
  start(services: Services): Part;
}

export interface Services {
  readonly ctx: HostContext;
  readonly config: Config;
  readonly exclusions: Exclusions;
  /** OpenCode's own data folder. */
  readonly dataDirectory: string;
  now(): number;
  /** Tells the user, once per `key`. */
  warn(key: string, message: string): void;
  /** Reports an error that the mechanism has worked around, once. */
  failed(error: unknown): void;
}

/**
 * A running mechanism. The runtime calls these in hook order and catches what they throw. It skips excluded agents
 * and models, and calls nested in a Code Mode script.
 */
export interface Part {
  readonly tools?: readonly ToolSpec<Session>[];
  /** Edits the tool definitions of every kind of request, the same way each time. */
  shapeTools?(tools: RequestEvent["tools"]): void;
  beforeTool?(event: ToolBeforeEvent, session: Session): Promise<void> | void;
  afterTool?(event: ToolAfterEvent, session: Session): Promise<void> | void;
  onPrompt?(event: PromptEvent, session: Session): Promise<void> | void;
  /** Host events of the sessions that this location has seen, in order. It must return quickly. */
  onEvent?(event: HostEvent, session: Session): Promise<void> | void;
  readonly packer?: Packer;
  readonly folder?: Folder;
  dispose?(): Promise<void> | void;
}

/** One object per session while it is in use; it is dropped when idle, so a `WeakMap` on it holds memory state. */
export interface Session {
  readonly id: string;
  /** The user has stopped new rewrites and receipts. */
  readonly paused: boolean;
  /** The model of the latest request. */
  readonly model: ModelRef | undefined;
  /** Aborts when the current run ends or is interrupted, and on unload. */
  readonly runSignal: AbortSignal;
  readonly archive: Archive;
  /** Whether the latest request offered this tool to the agent. */
  offers(tool: string): boolean;
  /** Credits a receipt against the bytes that the host would have sent for that call. */
  recordReceipt(receipt: { callID: string; hostBytes: number; receiptBytes: number }): Promise<void>;
  /** Charges a call that the reducer made to a model. */
  recordSideCall(call: { model: ModelRef; promptBytes: number; answerBytes: number; ok: boolean }): Promise<void>;
  /** Counts a fused command that ran as one step saved. */
  recordFusedStep(callID: string): Promise<void>;
  /** Appends to the reducer's journal. It never throws. */
  journal(entry: Record<string, unknown>): Promise<void>;
  /** A mechanism's small JSON record: undefined if there is none, or it is damaged. */
  readState(name: MechanismName): Promise<unknown>;
  writeState(name: MechanismName, state: unknown): Promise<void>;
}
