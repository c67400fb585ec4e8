import type { Session } from "../runtime/mechanism.ts";
import type { Projection } from "../transcript/projection.ts";
import type { Call, Entry } from "../transcript/transcript.ts";
import type { Fold, Pack } from "../transcript/view.ts";
import type { CacheOutlook } from "./cache-state.ts";
import type { Tariff } from "./prices.ts";

/** All that is known of the request about to go out. */
export interface Situation {
  /** As the host stores it. */
  readonly history: readonly Entry[];
  readonly projection: Projection;
  readonly packs: ReadonlyMap<string, Pack>;
  /** The size of the system text and tools, and then the request's size after each projected entry. */
  readonly boundaries: readonly number[];
  readonly bytes: number;
  /** The request's size by the provider's last count, plus what has changed since. */
  readonly countedTokens: number | undefined;
  readonly window: number | undefined;
  readonly tariff: Tariff;
  readonly cached: CacheOutlook;
  readonly bindsThinking: boolean;
  /** The net saving so far, our tool definitions aside, and what the session would have cost without us, the model's output included. */
  readonly balance: { readonly net: number; readonly plainBill: number };
}

export interface PackOffer {
  /** The index of the call's step among the projected entries. */
  readonly entry: number;
  readonly call: Call;
  readonly savedBytes: number;
  /** The number of requests that have carried it since it could have gone. */
  readonly carried: number;
  /** The chance, for each request, that the model comes back for it. */
  readonly risk: number;
}

export interface Packer {
  /** Oldest first. */
  offer(situation: Situation, session: Session): PackOffer[];
  /** Archives the results and writes their placeholders. */
  pack(offers: readonly PackOffer[], session: Session): Promise<Pack[]>;
}

export interface FoldOffer {
  /** The projected entries before this index become the checkpoint. */
  readonly cut: number;
  /** The summary is written from the projected entries before this index. */
  readonly summaryCut: number;
  readonly checkpointBytes: number;
  readonly summaryBytes: number;
  /** A new prompt or a completed plan step has just closed a piece of work. */
  readonly atBoundary: boolean;
  readonly openSteps: number;
  /** The plan is complete, so few requests are left. */
  readonly isFinished: boolean;
  /** Set by a folder that has made its own decision. */
  readonly reason?: string;
}

export interface Declined {
  readonly declined: string;
}

/** Resolves to the session's own model's answer, or rejects. */
export type Summarise = (prompt: string, maxTokens: number) => Promise<string>;

export interface Folder {
  /** Called once for each agent request. */
  offer(situation: Situation, session: Session): Promise<FoldOffer | Declined>;
  /** Archives the steps and writes their checkpoint. */
  fold(offer: FoldOffer, situation: Situation, session: Session, summarise: Summarise): Promise<Fold>;
}

export interface Offers {
  readonly packs: readonly PackOffer[];
  readonly fold: FoldOffer | Declined;
}
