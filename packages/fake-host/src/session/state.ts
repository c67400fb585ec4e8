import { Script } from "../model/script.ts";
import type { Model, PermissionRule } from "../options.ts";
import type { Project } from "../plugin/project.ts";
import type { Message, SessionInfo, StoredMessage, StoredPrompt } from "../types.ts";
import type { World } from "../world.ts";
import { copyOf, toMessages } from "./messages.ts";
import { Permissions } from "./permissions.ts";

export interface SessionFacts {
  readonly project: Project;
  readonly model: Model;
  readonly agent: string;
  readonly title: string;
  readonly rules: readonly PermissionRule[];
  readonly origin?: Pick<SessionInfo, "parentID" | "fork">;
}

/** All that the host holds of one session. */
export class SessionState {
  readonly id: string;
  readonly world: World;
  readonly facts: SessionFacts;
  readonly script = new Script();
  readonly permissions: Permissions;
  model: Model;
  /** With what compactions have replaced. */
  stored: StoredMessage[] = [];
  /** Prompts that the next step will see. */
  readonly inbox: StoredPrompt[] = [];
  isCompactionDue = false;
  /** The message from which the next prompt will cut history. */
  stagedRevert: string | undefined;
  run: { readonly stop: AbortController; readonly ended: Promise<void> } | undefined;
  /** Events that the real host delivers only after the next request's hooks. */
  readonly lagging: (() => void)[] = [];
  readonly #created: number;

  constructor(world: World, facts: SessionFacts) {
    this.id = world.newID("ses");
    this.world = world;
    this.facts = facts;
    this.model = facts.model;
    this.permissions = new Permissions(world, [...(world.options.permissions ?? []), ...facts.rules]);
    this.#created = world.clock.now();
    world.sessions.set(this.id, this);
  }

  get modelRef() {
    return { providerID: this.model.providerID, id: this.model.id };
  }

  /** Stored messages from the last compaction on. */
  get current(): StoredMessage[] {
    return this.stored.slice(
      Math.max(
        0,
        this.stored.findLastIndex((message) => message.type === "compaction"),
      ),
    );
  }

  history(): StoredMessage[] {
    return copyOf(this.current);
  }

  /** Built anew for each request, so nothing that a hook does to them lasts. */
  messages(): Message[] {
    return this.current.flatMap(toMessages);
  }

  info(): SessionInfo {
    const { project, agent, title, origin } = this.facts;
    const billed = this.world.requests.filter(({ sessionID, kind }) => sessionID === this.id && kind !== "generate");
    const sum = (pick: (request: (typeof billed)[number]) => number) => billed.reduce((n, one) => n + pick(one), 0);
    const cache = { read: sum(({ usage }) => usage.cacheRead), write: sum(({ usage }) => usage.cacheWrite) };
    return {
      id: this.id,
      projectID: project.id,
      agent,
      title,
      model: this.modelRef,
      cost: sum(({ dollars }) => dollars),
      tokens: { input: sum(({ usage }) => usage.input), output: sum(({ usage }) => usage.output), reasoning: 0, cache },
      time: { created: this.#created, updated: this.stored.at(-1)?.time.created ?? this.#created },
      location: { directory: project.directory },
      ...origin,
    };
  }

  async deliverLaggingEvents(): Promise<void> {
    for (const emit of this.lagging.splice(0)) emit();
    await this.world.events.settled();
  }
}

export function createSession(world: World, facts: SessionFacts): SessionState {
  const session = new SessionState(world, facts);
  const { id, projectID, location } = session.info();
  const parent = facts.origin?.parentID && { parentID: facts.origin.parentID };
  world.events.emit("session.created", { sessionID: id, projectID, location, slug: id, version: "2.2.5", ...parent });
  return session;
}
