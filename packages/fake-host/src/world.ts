import { Clock } from "./clock.ts";
import { Events } from "./events.ts";
import { PromptCache } from "./model/cache.ts";
import type { ModelRequest } from "./model/request.ts";
import { Script, type Step } from "./model/script.ts";
import { type FakeHostOptions, type Model, withDefaults } from "./options.ts";
import type { Storage } from "./plugin/storage.ts";
import type { SessionState } from "./session/state.ts";

/** What all the projects and sessions of one host share. */
export class World {
  readonly options: FakeHostOptions;
  readonly dataDirectory: string;
  readonly models: readonly Model[];
  readonly clock = new Clock();
  readonly events = new Events(this.clock);
  readonly cache = new PromptCache();
  readonly sessions = new Map<string, SessionState>();
  readonly requests: ModelRequest[] = [];
  /** By plugin id. */
  readonly storage = new Map<string, Storage>();
  /** Answers `ctx.generate.text`. */
  readonly stateless = new Script();
  readonly subagentScripts: (readonly Step[])[] = [];
  /** What a script's own functions threw. A plugin sees only a failed request, so the test is told later. */
  readonly scriptErrors: unknown[] = [];
  #ids = 0;

  constructor(options: FakeHostOptions, dataDirectory: string) {
    this.options = options;
    this.dataDirectory = dataDirectory;
    this.models = (options.models ?? [{}]).map(withDefaults);
  }

  newID(prefix: string): string {
    return `${prefix}_${(++this.#ids).toString(16).padStart(12, "0")}`;
  }

  /** With no reference, the default model. */
  model(ref?: { readonly id: string; readonly providerID?: string } | null): Model {
    const isMeant = ({ id, providerID }: Model) => id === ref?.id && providerID === (ref.providerID ?? providerID);
    const model = ref ? this.models.find(isMeant) : this.models[0];
    if (model) return model;
    throw Object.assign(new Error(`Model not found: ${ref?.id}`), { _tag: "Generate.ModelNotFoundError" });
  }

  session(id: string): SessionState {
    const session = this.sessions.get(id);
    if (!session) throw new Error(`Session not found: ${id}`);
    return session;
  }
}
