import { lstat } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import { errorCode, ifPresent, readRegularFile, writeAtomically } from "./files.ts";
import { appendRecords, parseJson, RECORD_VERSION, readRecords } from "./records.ts";
import { type Store, storageError } from "./store.ts";

type LogName = "ledger" | "view" | "index" | "journal";

const StateSchema = v.object({ v: v.literal(RECORD_VERSION), state: v.unknown() });

/** One session's files. Every failure to write is a storage error. */
export class SessionFolder {
  readonly store: Store;
  readonly path: string;
  readonly #now: () => number;
  readonly #knownSizes = new Map<LogName, number>();
  #isPrepared = false;

  constructor(store: Store, sessionID: string, now: () => number = Date.now) {
    this.store = store;
    this.path = store.directoryOf(sessionID);
    this.#now = now;
  }

  async exists(): Promise<boolean> {
    return (await ifPresent(lstat(this.path))) !== undefined;
  }

  async read<Record>(log: LogName, schema: v.GenericSchema<unknown, Record>): Promise<Record[]> {
    if (this.store.refusal) return [];
    this.#knownSizes.set(log, await this.#sizeOf(log));
    return readRecords(this.#pathOf(log), schema);
  }

  async append(log: LogName, records: readonly object[]): Promise<void> {
    this.#knownSizes.set(log, await this.write(() => appendRecords(this.#pathOf(log), records, this.#now())));
  }

  /** Whether another process has written to this session since we last did. */
  async isStale(): Promise<boolean> {
    for (const [log, size] of this.#knownSizes) if ((await this.#sizeOf(log)) !== size) return true;
    return false;
  }

  async readState(name: string): Promise<unknown> {
    if (this.store.refusal) return undefined;
    const content = await readRegularFile(join(this.path, `${name}.json`)).catch(() => undefined);
    const record = parseJson(new TextDecoder().decode(content));
    return v.is(StateSchema, record) ? record.state : undefined;
  }

  writeState(name: string, state: unknown): Promise<void> {
    const content = JSON.stringify({ v: RECORD_VERSION, state });
    return this.write(() => writeAtomically(join(this.path, `${name}.json`), content));
  }

  /** Runs a write in this folder, which is created on first need, and again if someone has removed it. */
  async write<Value>(operation: () => Promise<Value>): Promise<Value> {
    const wasPrepared = this.#isPrepared;
    try {
      if (!wasPrepared) await this.store.prepare(this.path);
      this.#isPrepared = true;
      return await operation();
    } catch (error) {
      this.#isPrepared = false;
      if (wasPrepared && errorCode(error) === "ENOENT") return this.write(operation);
      throw storageError(error);
    }
  }

  #pathOf(log: LogName): string {
    return join(this.path, `${log}.jsonl`);
  }

  async #sizeOf(log: LogName): Promise<number> {
    return (await lstat(this.#pathOf(log)).catch(() => undefined))?.size ?? 0;
  }
}
