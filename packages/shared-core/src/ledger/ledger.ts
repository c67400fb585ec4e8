import { CacheState } from "../planner/cache-state.ts";
import type { SessionFolder } from "../store/session-folder.ts";
import type { Entry } from "../transcript/transcript.ts";
import { type LedgerEntry, type RequestEntry, type Row, RowSchema } from "./rows.ts";
import { addRow, emptyTotals } from "./totals.ts";

const RECENT_DECISIONS = 8;

/** A run of requests with the same reason. */
export interface DecisionRun {
  readonly reason: string;
  timestamp: string;
  price: number | undefined;
  requests: number;
}

/** A session's ledger, and all that follows from its rows. Reading them again restores that after a restart. */
export class Ledger {
  readonly totals = emptyTotals();
  readonly cache = new CacheState();
  /** Oldest first. */
  readonly decisions: DecisionRun[] = [];
  lastRequest: (RequestEntry & { time: number }) | undefined;
  title: string | undefined;
  hasHeading = false;
  trustsHourMarks = true;
  /** The requests to let pass before the next summary. It doubles with each failure. */
  summaryWait = 0;
  #failedSummaries = 0;
  readonly #reducedBytes = new Map<string, number>();
  readonly #folder: SessionFolder;
  readonly #now: () => number;

  constructor(folder: SessionFolder, now: () => number) {
    this.#folder = folder;
    this.#now = now;
  }

  async load(): Promise<void> {
    for (const row of await this.#folder.read("ledger", RowSchema)) this.#apply(row);
  }

  /** The entries take effect even if they cannot be saved. */
  record(...entries: LedgerEntry[]): Promise<void> {
    const timestamp = new Date(this.#now()).toISOString();
    for (const entry of entries) this.#apply({ ...entry, timestamp });
    return this.#folder.append("ledger", entries);
  }

  /** What the receipts in this history keep out of it. */
  reducedBytes(history: readonly Entry[]): number {
    let bytes = 0;
    for (const entry of this.#reducedBytes.size > 0 ? history : []) {
      for (const call of entry.calls) bytes += this.#reducedBytes.get(call.id) ?? 0;
    }
    return bytes;
  }

  #apply(row: Row): void {
    addRow(this.totals, row);
    if (row.type === "request") this.#applyRequest(row);
    else if (row.type === "receipt") this.#reducedBytes.set(row.callID, row.hostBytes - row.receiptBytes);
    else if (row.type === "cache_miss") this.trustsHourMarks = false;
    else if (row.type === "session") {
      this.hasHeading = true;
      this.title = row.title;
    } else if (row.type === "side_call" && row.account === "online-compact") {
      this.#failedSummaries = row.ok ? 0 : this.#failedSummaries + 1;
      this.summaryWait = row.ok ? 0 : 2 ** (this.#failedSummaries + 1);
    }
  }

  #applyRequest(row: RequestEntry & { timestamp: string }): void {
    const { reason, price, timestamp } = row;
    const time = Date.parse(timestamp);
    this.cache.record(row.cacheKey, row.sent, time);
    this.lastRequest = { ...row, time };
    this.summaryWait = Math.max(0, this.summaryWait - 1);
    const run = this.decisions.at(-1);
    if (run?.reason === reason) Object.assign(run, { timestamp, price, requests: run.requests + 1 });
    else if (this.decisions.push({ reason, timestamp, price, requests: 1 }) > RECENT_DECISIONS) this.decisions.shift();
  }
}
