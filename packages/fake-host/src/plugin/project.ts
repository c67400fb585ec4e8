import type { Plugin } from "@opencode/plugin";
import type { SessionHooks } from "@opencode/plugin/promise/session";
import { builtInTools } from "../tools/built-ins.ts";
import { ToolRegistry } from "../tools/registry.ts";
import type { AfterEvent, BeforeEvent } from "../types.ts";
import type { World } from "../world.ts";
import { createContext, type Scope } from "./context.ts";
import { Hooks } from "./hooks.ts";

export interface PluginEntry {
  readonly plugin: Plugin.Plugin;
  readonly options: Readonly<Record<string, unknown>>;
}

/** A location: one folder, with its own instance of each plugin. */
export class Project {
  readonly id: string;
  readonly directory: string;
  readonly sessionHooks = new Hooks<SessionHooks>();
  readonly toolHooks = new Hooks<{ "execute.before": BeforeEvent; "execute.after": AfterEvent }>();
  readonly tools: ToolRegistry;
  /** By "<rpc id>/<method>". */
  readonly rpcMethods = new Map<string, (input: unknown) => Promise<unknown>>();
  readonly rpcEvents: { readonly name: string; readonly data: unknown }[] = [];
  readonly #world: World;
  readonly #loaded: { readonly id: string; readonly scope: Scope }[] = [];

  constructor(world: World, directory: string) {
    this.id = world.newID("prj");
    this.directory = directory;
    this.tools = new ToolRegistry(builtInTools(world, this));
    this.#world = world;
  }

  /** Rejects if `setup` throws, and then nothing of the plugin stays. */
  async load({ plugin, options }: PluginEntry): Promise<void> {
    if (this.#loaded.some(({ id }) => id === plugin.id)) throw new Error(`Duplicate plugin ID: ${plugin.id}`);
    const scope: Scope = [];
    try {
      const cleanup = await plugin.setup(createContext(this.#world, this, { plugin, options }, scope));
      if (cleanup) scope.push(cleanup);
      this.#loaded.push({ id: plugin.id, scope });
    } catch (error) {
      await close(scope);
      throw error;
    }
  }

  /** Disposes the plugins in reverse order. */
  async unload(): Promise<void> {
    for (const { scope } of this.#loaded.splice(0).reverse()) await close(scope);
  }
}

async function close(scope: Scope): Promise<void> {
  for (const dispose of scope.splice(0).reverse()) await dispose();
}
