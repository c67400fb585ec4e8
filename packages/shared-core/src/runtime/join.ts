import { loadConfig } from "../config/load.ts";
import { hostDirectories } from "../host/directories.ts";
import type { HostContext } from "../host/types.ts";
import { Store } from "../store/store.ts";
import type { Mechanism } from "./mechanism.ts";
import type { Monitor } from "./monitor.ts";
import { RUNTIME_VERSION, Runtime } from "./runtime.ts";

/** By default these are OpenCode's own folders and the system's clock. */
export interface Environment {
  readonly dataDirectory?: string;
  readonly configDirectory?: string;
  readonly now?: () => number;
}

/** Resolves to a function that removes what was registered. `options` defaults to `ctx.options`. */
export type Register = (ctx: HostContext, options?: unknown, environment?: Environment) => Promise<() => Promise<void>>;

/** Separately installed plugins are separate copies of this module, so they meet on `globalThis`. */
interface Registry {
  readonly runtimes: Map<string, Runtime>;
  /** Joining and leaving take turns. */
  turn: Promise<unknown>;
}

const REGISTRY = Symbol.for("sol-opencode.registry");
const globals: typeof globalThis & { [REGISTRY]?: Registry } = globalThis;
globals[REGISTRY] ??= { runtimes: new Map(), turn: Promise.resolve() };
const registry = globals[REGISTRY];

/** Adds a mechanism to its location's runtime, which the first to come creates and the last to go removes. */
export async function join(ctx: HostContext, mechanism: Mechanism, options?: unknown, environment: Environment = {}) {
  const { dataDirectory, configDirectory, now } = withDefaults(environment);
  const key = keyOf(ctx, environment);
  const projectDirectory = ctx.location.directory;
  const loaded = await loadConfig({ options: options ?? ctx.options, projectDirectory, configDirectory });
  const applicant = { ctx, mechanism, loaded, dataDirectory };

  let joined = await inTurn(async () => {
    const runtime = registry.runtimes.get(key) ?? new Runtime(ctx, await Store.open(dataDirectory), now);
    if (runtime.version !== RUNTIME_VERSION) {
      runtime.turnAway(`${mechanism.name} is off: it is from another release than the sol-opencode plugin before it.`);
      return undefined;
    }
    registry.runtimes.set(key, runtime);
    await runtime.add(applicant);
    return runtime;
  });

  return () =>
    inTurn(async () => {
      const runtime = joined;
      joined = undefined;
      await runtime?.remove(applicant);
      if (runtime?.isEmpty) registry.runtimes.delete(key);
    });
}

export function findMonitor(ctx: HostContext, environment: Environment = {}): Monitor | undefined {
  const runtime = registry.runtimes.get(keyOf(ctx, environment));
  return runtime?.version === RUNTIME_VERSION ? runtime.monitor : undefined;
}

const withDefaults = (environment: Environment) => ({ ...hostDirectories(), now: () => Date.now(), ...environment });

const keyOf = ({ location }: HostContext, environment: Environment) =>
  JSON.stringify([withDefaults(environment).dataDirectory, location.directory, location.workspaceID]);

function inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
  const done = registry.turn.then(task);
  registry.turn = done.catch(() => undefined);
  return done;
}
