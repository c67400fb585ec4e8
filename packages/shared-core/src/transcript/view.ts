import * as v from "valibot";
import type { SessionFolder } from "../store/session-folder.ts";
import type { Entry } from "./transcript.ts";

const PackSchema = v.object({
  type: v.literal("pack"),
  /** The call's key. */
  key: v.string(),
  /** The size of the result that the placeholder stands for. */
  bytes: v.number(),
  placeholder: v.pipe(v.string(), v.nonEmpty()),
});

const FoldSchema = v.object({
  type: v.literal("fold"),
  /** The key of the last entry that the checkpoint replaces. */
  through: v.string(),
  /** The key of the newest entry at the time. If a revert removes it, the checkpoint goes too. */
  basis: v.string(),
  checkpoint: v.pipe(v.string(), v.nonEmpty()),
  summary: v.string(),
  /** The archived steps of this fold and of those before it. */
  handles: v.array(v.string()),
  /** The keys of the prompts whose attachments stay. */
  attachments: v.array(v.string()),
});

const RecordSchema = v.variant("type", [
  PackSchema,
  FoldSchema,
  v.object({ type: v.literal("drop"), packs: v.array(v.string()), folds: v.array(v.string()) }),
  v.object({ type: v.literal("pause"), paused: v.boolean() }),
]);

export type Pack = v.InferOutput<typeof PackSchema>;
export type Fold = v.InferOutput<typeof FoldSchema>;
type ViewRecord = v.InferOutput<typeof RecordSchema>;

/** The rewrites in force for a session. Their text is stored, so a restart or an upgrade sends the same bytes. */
export class View {
  readonly packs = new Map<string, Pack>();
  /** Oldest first. The last is in force; a revert can bring back an earlier one. */
  folds: Fold[] = [];
  paused = false;
  readonly #folder: SessionFolder;

  constructor(folder: SessionFolder) {
    this.#folder = folder;
  }

  async load(): Promise<void> {
    for (const record of await this.#folder.read("view", RecordSchema)) this.#apply(record);
  }

  /** Takes effect only once it is on disk. */
  async commit(rewrites: readonly (Pack | Fold)[]): Promise<void> {
    await this.#folder.append("view", rewrites);
    for (const rewrite of rewrites) this.#apply(rewrite);
  }

  setPaused(paused: boolean): Promise<void> {
    return this.#applyAndSave({ type: "pause", paused });
  }

  /** Forgets rewrites of history that a revert, or the host's compaction, has removed. */
  async follow(history: readonly Entry[]): Promise<void> {
    if (this.packs.size === 0 && this.folds.length === 0) return;
    const keys = new Set<string>();
    for (const entry of history) {
      keys.add(entry.key);
      for (const call of entry.calls) keys.add(call.key);
    }
    const packs = [...this.packs.keys()].filter((key) => !keys.has(key));
    const folds = this.folds.filter((fold) => !keys.has(fold.basis) || !keys.has(fold.through));
    if (packs.length + folds.length === 0) return;
    await this.#applyAndSave({ type: "drop", packs, folds: folds.map((fold) => fold.through) });
  }

  #applyAndSave(record: ViewRecord): Promise<void> {
    this.#apply(record);
    return this.#folder.append("view", [record]);
  }

  #apply(record: ViewRecord): void {
    if (record.type === "pack") this.packs.set(record.key, record);
    else if (record.type === "fold") this.folds.push(record);
    else if (record.type === "pause") this.paused = record.paused;
    else {
      for (const key of record.packs) this.packs.delete(key);
      this.folds = this.folds.filter((fold) => !record.folds.includes(fold.through));
    }
  }
}
