import type { ModelRequest } from "../model/request.ts";
import type { Step } from "../model/script.ts";
import type { SessionInfo, StoredMessage } from "../types.ts";
import { copyOf } from "./messages.ts";
import type { PermissionRequest } from "./permissions.ts";
import { type Prompt, prompt, requestCompaction } from "./run.ts";
import { SessionState } from "./state.ts";

/** A session, as its user drives it. */
export class FakeSession {
  readonly id: string;
  readonly #state: SessionState;

  constructor(state: SessionState) {
    this.id = state.id;
    this.#state = state;
  }

  /** Every request of this session, side requests included. */
  get requests(): ModelRequest[] {
    return this.#state.world.requests.filter((request) => request.sessionID === this.id);
  }

  /** The requests that were agent steps. */
  get steps(): ModelRequest[] {
    return this.requests.filter((request) => request.kind === "primary");
  }

  /** Plays one turn to its end, and resolves to its agent steps' requests. */
  async run(text: string | Prompt, steps: readonly Step[] = []): Promise<ModelRequest[]> {
    const before = this.steps.length;
    await this.prompt(text, steps);
    await this.wait();
    return this.steps.slice(before);
  }

  /** Sends a prompt and does not wait. During a run it steers. `steps` replaces what is left of the script. */
  async prompt(text: string | Prompt, steps?: readonly Step[]): Promise<void> {
    if (steps) this.#state.script.steps = [...steps];
    await prompt(this.#state, typeof text === "string" ? { text } : text);
  }

  /** Resolves once the session is idle and the plugins have handled its events. Rejects with what a script threw. */
  async wait(): Promise<void> {
    const { world } = this.#state;
    do {
      await this.#state.run?.ended;
      await world.events.settled();
    } while (this.#state.run);
    if (world.scriptErrors.length > 0) throw world.scriptErrors.splice(0)[0];
  }

  /** Sets the answer to this session's summaries and other side requests. */
  answerSideRequests(step: Step): void {
    this.#state.script.side = step;
  }

  /** Stored messages, from the host's last compaction on. */
  async history(): Promise<StoredMessage[]> {
    return this.#state.history();
  }

  async info(): Promise<SessionInfo> {
    return this.#state.info();
  }

  /** Waits until the host asks the user for a permission. */
  permission(): Promise<PermissionRequest> {
    return this.#state.permissions.next();
  }

  /** Copies the session, or the part of it before a message. Message ids are new; call ids stay. */
  async fork(before?: string): Promise<FakeSession> {
    const { world, facts, model, stored } = this.#state;
    const kept = stored.slice(0, before === undefined ? undefined : this.#indexOf(before));
    const boundary = { type: before ? "before" : "through", messageID: before ?? kept.at(-1)?.id ?? "" } as const;
    const fork = new SessionState(world, { ...facts, model, origin: { fork: { sessionID: this.id, boundary } } });
    fork.stored = kept.map((message) => ({ ...copyOf(message), id: world.newID("msg") }));
    world.events.emit("session.forked", { sessionID: fork.id, parentID: this.id, boundary });
    await world.events.settled();
    return new FakeSession(fork);
  }

  /** The next prompt removes this message and the later ones. */
  async revert(messageID: string): Promise<void> {
    this.#indexOf(messageID);
    this.#state.stagedRevert = messageID;
  }

  async interrupt(): Promise<void> {
    this.#state.run?.stop.abort("user");
  }

  /** Runs the host's own compaction to its end. */
  compact(): Promise<void> {
    requestCompaction(this.#state);
    return this.wait();
  }

  async switchModel(model: { readonly id: string; readonly providerID?: string }): Promise<void> {
    this.#state.model = this.#state.world.model(model);
  }

  /** Also forgets its requests. */
  async delete(): Promise<void> {
    const { world } = this.#state;
    await this.interrupt();
    await this.wait();
    world.sessions.delete(this.id);
    world.requests.splice(0, Infinity, ...world.requests.filter(({ sessionID }) => sessionID !== this.id));
    world.events.emit("session.deleted", { sessionID: this.id });
    await world.events.settled();
  }

  #indexOf(messageID: string): number {
    const index = this.#state.stored.findIndex(({ id }) => id === messageID);
    if (index < 0) throw new Error(`Message not found: ${messageID}`);
    return index;
  }
}
