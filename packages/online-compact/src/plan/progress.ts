import type { HostEvent, PromptEvent } from "@sol-opencode/shared-core/host/types";
import type { Session } from "@sol-opencode/shared-core/runtime/mechanism";
import { afterCompaction, afterCorrection, afterPrompt, parseState, type State } from "./state.ts";

/** Each session's plan, kept in step with what its user and its host do. */
export class Progress {
  readonly #states = new WeakMap<Session, Promise<State>>();
  readonly #busy = new WeakSet<Session>();
  readonly #onSaveFailure: (error: unknown) => void;

  constructor(onSaveFailure: (error: unknown) => void) {
    this.#onSaveFailure = onSaveFailure;
  }

  /** Changes take turns, since the calls of one step run together. Resolves to the state before this one. */
  async change(session: Session, next: (state: State) => State): Promise<State> {
    const before = this.read(session);
    const after = before.then(async (state) => {
      const changed = next(state);
      if (changed !== state) await session.writeState("online-compact", changed).catch(this.#onSaveFailure);
      return changed;
    });
    this.#states.set(session, after);
    await after;
    return before;
  }

  read(session: Session): Promise<State> {
    const state = this.#states.get(session) ?? session.readState("online-compact").then(parseState);
    this.#states.set(session, state);
    return state;
  }

  async notePrompt({ prompt, delivery }: PromptEvent, session: Session): Promise<void> {
    const isCorrection = prompt.text.startsWith("CORRECTION:") || (delivery === "steer" && this.#busy.has(session));
    await this.change(session, isCorrection ? afterCorrection : afterPrompt);
  }

  async noteEvent({ type }: HostEvent, session: Session): Promise<void> {
    if (type === "session.execution.started") this.#busy.add(session);
    else if (type.startsWith("session.execution.")) this.#busy.delete(session);
    else if (type === "session.revert.committed") await this.change(session, afterCorrection);
    else if (type === "session.compaction.ended") await this.change(session, (state) => afterCompaction(state));
  }
}
