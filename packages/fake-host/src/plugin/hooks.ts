import type { Registration } from "@opencode/plugin/promise/registration";

type Callback<Event> = (event: Event) => Promise<void> | void;

/** Callbacks that are awaited in turn, on one shared event. */
export class Hooks<Events> {
  readonly #callbacks: { [Name in keyof Events]?: Set<{ callback: Callback<Events[Name]> }> } = {};

  add<Name extends keyof Events>(name: Name, callback: Callback<Events[Name]>): Registration {
    const callbacks = this.#callbacks[name] ?? new Set();
    const entry = { callback };
    this.#callbacks[name] = callbacks.add(entry);
    return { dispose: async () => void callbacks.delete(entry) };
  }

  async run<Name extends keyof Events>(name: Name, event: Events[Name]): Promise<void> {
    for (const { callback } of [...(this.#callbacks[name] ?? [])]) await callback(event);
  }
}
