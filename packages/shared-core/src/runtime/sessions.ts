import { LiveSession } from "./live-session.ts";
import type { Place } from "./place.ts";

const IDLE_MS = 10 * 60_000;
const MAX_IDLE = 16;
/** A run whose end we never heard of is given up after this long. */
const ABANDONED_MS = 24 * 60 * 60_000;

interface Slot {
  readonly session: Promise<LiveSession>;
  usedAt: number;
  isRunning: boolean;
  hooksInFlight: number;
}

/** The sessions that a location's hooks have seen. An idle one is dropped, and read from disk when it is next used. */
export class Sessions {
  readonly #slots = new Map<string, Slot>();
  readonly #place: Place;

  constructor(place: Place) {
    this.#place = place;
  }

  /** Runs one of the session's hooks. */
  async use<Value>(id: string, hook: (session: LiveSession) => Promise<Value>, isRun = true): Promise<Value> {
    const slot = this.#slots.get(id) ?? this.#open(id);
    slot.isRunning ||= isRun;
    slot.hooksInFlight += 1;
    try {
      return await hook(await slot.session);
    } finally {
      slot.hooksInFlight -= 1;
      slot.usedAt = this.#place.now();
    }
  }

  find(id: string): Promise<LiveSession> | undefined {
    return this.#slots.get(id)?.session;
  }

  /** Another process may have carried the session on since its last run here. */
  async refresh(id: string): Promise<void> {
    const slot = this.#slots.get(id);
    if (!slot || slot.isRunning || !(await (await slot.session).folder.isStale())) return;
    if (slot.hooksInFlight === 0) this.#slots.delete(id);
  }

  /** Events lag, so the end of a run that finished by itself can arrive while the next one is in a hook. */
  async endRun(id: string, wasInterrupted: boolean): Promise<void> {
    const slot = this.#slots.get(id);
    if (!slot || (slot.hooksInFlight > 0 && !wasInterrupted)) return;
    slot.isRunning = false;
    (await slot.session).endRun();
    this.dropIdle();
  }

  dropIdle(): void {
    const now = this.#place.now();
    const idle = [...this.#slots]
      .filter(([, slot]) => slot.hooksInFlight === 0 && (!slot.isRunning || now - slot.usedAt > ABANDONED_MS))
      .sort(([, a], [, b]) => b.usedAt - a.usedAt);
    for (const [rank, [id, slot]] of idle.entries()) {
      if (rank >= MAX_IDLE || now - slot.usedAt > IDLE_MS) this.#slots.delete(id);
    }
  }

  async close(id: string): Promise<void> {
    const slot = this.#slots.get(id);
    this.#slots.delete(id);
    (await slot?.session)?.endRun();
  }

  async closeAll(): Promise<void> {
    await Promise.allSettled([...this.#slots.keys()].map((id) => this.close(id)));
  }

  #open(id: string): Slot {
    // Throws here for an id that cannot name a folder, so that no slot holds a failure.
    this.#place.store.directoryOf(id);
    this.dropIdle();
    const session = LiveSession.open(this.#place, id);
    const slot = { session, usedAt: this.#place.now(), isRunning: false, hooksInFlight: 0 };
    this.#slots.set(id, slot);
    return slot;
  }
}
