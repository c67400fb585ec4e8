import type { Clock } from "./clock.ts";
import type { HostEvent } from "./types.ts";

export type DataOf<Type> = Extract<HostEvent, { type: Type }>["data"];

/** A subscriber that is stuck, or waits for the run itself, is given up on after this long. */
const PATIENCE_MS = 1000;

interface Subscriber {
  readonly queue: HostEvent[];
  /** Set while it waits for the next event. */
  wake: (() => void) | undefined;
}

/** Every subscriber gets the events of every project, some time after they happen. */
export class Events {
  readonly #subscribers = new Set<Subscriber>();
  readonly #settling = new Set<() => void>();
  readonly #clock: Clock;
  #count = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  emit<Type extends HostEvent["type"]>(type: Type, data: DataOf<Type>): void {
    const event = { id: `evt_${++this.#count}`, created: this.#clock.now(), type, data } as HostEvent;
    for (const subscriber of this.#subscribers) {
      subscriber.queue.push(event);
      subscriber.wake?.();
    }
  }

  async *subscribe(signal: AbortSignal): AsyncGenerator<HostEvent> {
    const subscriber: Subscriber = { queue: [], wake: undefined };
    const wake = () => subscriber.wake?.();
    signal.addEventListener("abort", wake);
    this.#subscribers.add(subscriber);
    try {
      while (!signal.aborted) {
        const event = subscriber.queue.shift();
        if (event) yield event;
        else await this.#rest(subscriber);
      }
    } finally {
      signal.removeEventListener("abort", wake);
      this.#subscribers.delete(subscriber);
      this.#checkSettled();
    }
  }

  /** Resolves once every subscriber has handled every event so far. */
  settled(): Promise<void> {
    return new Promise((resolve) => {
      const done = () => {
        clearTimeout(timer);
        this.#settling.delete(done);
        resolve();
      };
      const timer = setTimeout(done, PATIENCE_MS);
      this.#settling.add(done);
      this.#checkSettled();
    });
  }

  async #rest(subscriber: Subscriber): Promise<void> {
    await new Promise<void>((resolve) => {
      subscriber.wake = resolve;
      this.#checkSettled();
    });
    subscriber.wake = undefined;
  }

  #checkSettled(): void {
    if ([...this.#subscribers].some(({ queue, wake }) => queue.length > 0 || !wake)) return;
    for (const done of this.#settling) done();
  }
}
