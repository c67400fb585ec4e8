import { SessionArchive } from "../archive/archive.ts";
import { forkOrigin, readStoredHistory } from "../host/stored-history.ts";
import type { ModelRef, RequestEvent } from "../host/types.ts";
import { Ledger } from "../ledger/ledger.ts";
import type { LedgerEntry } from "../ledger/rows.ts";
import { Calibration, DEFAULT_BYTES_PER_TOKEN } from "../planner/calibration.ts";
import { pricesAt, Tariff } from "../planner/prices.ts";
import { inheritFolder } from "../store/fork.ts";
import { SessionFolder } from "../store/session-folder.ts";
import { readTranscript } from "../transcript/transcript.ts";
import { View } from "../transcript/view.ts";
import type { MechanismName, Session } from "./mechanism.ts";
import type { Place } from "./place.ts";

/** One session's files, and what is known of it only in memory. */
export class LiveSession implements Session {
  readonly id: string;
  readonly folder: SessionFolder;
  readonly view: View;
  readonly archive: SessionArchive;
  readonly ledger: Ledger;
  readonly calibration = new Calibration();
  /** The ids of the Code Mode scripts that are running. */
  readonly scripts = new Set<string>();
  /** Shapes the side request whose prompt holds the nonce. */
  sideRequest: { nonce: string; shape(event: RequestEvent): void } | undefined;
  model: ModelRef | undefined;
  offered: ReadonlySet<string> = new Set();
  #run = new AbortController();
  readonly #place: Place;

  private constructor(place: Place, id: string) {
    const { store, quota, now } = place;
    this.id = id;
    this.#place = place;
    this.folder = new SessionFolder(store, id, now);
    this.view = new View(this.folder);
    this.ledger = new Ledger(this.folder, now);
    const history = async () => readTranscript(await readStoredHistory(place.ctx, id));
    this.archive = new SessionArchive(this.folder, { quota, now, history });
  }

  /** What cannot be read is left out, so the session starts from the untouched request. */
  static async open(place: Place, id: string): Promise<LiveSession> {
    const session = new LiveSession(place, id);
    const { ctx, store, notices } = place;
    await notices.failOpen("Following a fork", async () => {
      const origin = (await session.folder.exists()) ? undefined : await forkOrigin(ctx, id);
      if (origin) await inheritFolder(store, origin, id);
    });
    // The view goes last: without the index, its placeholders would point at nothing.
    await notices.failOpen("Reading a session's archive", () => session.archive.load().then(() => session.view.load()));
    await notices.failOpen("Reading a session's ledger", () => session.ledger.load());
    session.calibration.bytesPerToken = session.ledger.lastRequest?.bytesPerToken ?? DEFAULT_BYTES_PER_TOKEN;
    return session;
  }

  get paused(): boolean {
    return this.view.paused;
  }

  get runSignal(): AbortSignal {
    return this.#run.signal;
  }

  endRun(): void {
    this.#run.abort();
    this.#run = new AbortController();
    this.scripts.clear();
  }

  offers(tool: string): boolean {
    return this.offered.has(tool);
  }

  /** The ledger is a record of the work, so a failure to write it never undoes any. */
  async record(...entries: LedgerEntry[]): Promise<void> {
    await this.#place.notices.failOpen("Writing the ledger", () => this.ledger.record(...entries));
    this.#place.changed(this.id);
  }

  recordReceipt({ callID, hostBytes, receiptBytes }: Parameters<Session["recordReceipt"]>[0]): Promise<void> {
    return this.record({ type: "receipt", callID, hostBytes, receiptBytes });
  }

  async recordSideCall({ model, promptBytes, answerBytes, ok }: Parameters<Session["recordSideCall"]>[0]) {
    const tariff = await this.#listedTariff(model);
    const { input, usdPerToken } = tariff.pricesAt(promptBytes);
    const cost = Math.round(tariff.tokens(promptBytes) * input + tariff.answer(promptBytes, answerBytes));
    await this.record({ type: "side_call", account: "reducer", ok, cost, usdPerToken });
  }

  async recordFusedStep(callID: string): Promise<void> {
    const bytes = this.ledger.lastRequest?.sent.bytes ?? 0;
    const tariff = await this.#listedTariff(this.model);
    const estimate = Math.round(tariff.request(bytes, bytes));
    await this.record({ type: "fused_step", callID, estimate, usdPerToken: tariff.pricesAt(bytes).usdPerToken });
  }

  async journal(entry: Record<string, unknown>): Promise<void> {
    await this.#place.notices.failOpen("Writing the journal", () => this.folder.append("journal", [entry]));
  }

  readState(name: MechanismName): Promise<unknown> {
    return this.folder.readState(name);
  }

  writeState(name: MechanismName, state: unknown): Promise<void> {
    return this.folder.writeState(name, state);
  }

  async #listedTariff(model: ModelRef | undefined): Promise<Tariff> {
    const facts = await this.#place.modelFacts(model);
    const ratio = this.#place.settings.cacheWriteReadRatio;
    return new Tariff(this.calibration.bytesPerToken, (tokens) => pricesAt(facts, tokens, ratio));
  }
}
