import { EventEmitter } from "node:events";
import { Quota } from "../archive/quota.ts";
import { type Config, DEFAULT_CONFIG } from "../config/schema.ts";
import { findModel, type ModelFacts, unknownModel } from "../host/models.ts";
import type { HostContext, ModelRef } from "../host/types.ts";
import type { Store } from "../store/store.ts";
import { type Notice, Notices } from "./notices.ts";

/** The settings that all mechanisms of a location share. */
export const SHARED_KEYS = ["policy", "cacheWriteReadRatio", "cacheMarks", "archive"] as const;
export type SharedSettings = Pick<Config, (typeof SHARED_KEYS)[number]>;

/** Prices and limits can be edited while the host runs. */
const MODEL_FACTS_MS = 60_000;

/** What the sessions of one location have in common. */
export class Place {
  /** That of the plugin whose hooks are attached. */
  ctx: HostContext;
  settings: SharedSettings = DEFAULT_CONFIG;
  readonly store: Store;
  readonly quota: Quota;
  readonly now: () => number;
  /** Emits "notice" with a notice, and "changed" with a session's id. */
  readonly events = new EventEmitter();
  readonly notices = new Notices((notice) => this.announce(notice));
  readonly #models = new Map<string, { facts: ModelFacts; time: number }>();

  constructor(ctx: HostContext, store: Store, now: () => number) {
    this.ctx = ctx;
    this.store = store;
    this.now = now;
    this.quota = new Quota(store, () => this.settings.archive, now);
  }

  announce(notice: Notice): void {
    this.events.emit("notice", notice);
  }

  changed(sessionID: string): void {
    this.events.emit("changed", sessionID);
  }

  async modelFacts(model: ModelRef | undefined): Promise<ModelFacts> {
    if (!model) return unknownModel("");
    const key = `${model.providerID}/${model.id}`;
    const known = this.#models.get(key);
    if (known && this.now() - known.time < MODEL_FACTS_MS) return known.facts;
    const listed = await this.notices.failOpen("Reading the model's prices", () => findModel(this.ctx, model));
    const facts = listed ?? known?.facts ?? unknownModel(model.id);
    this.#models.set(key, { facts, time: this.now() });
    return facts;
  }
}
