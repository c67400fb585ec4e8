import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Plugin } from "@opencode/plugin";
import type { Clock } from "./clock.ts";
import type { ModelRequest } from "./model/request.ts";
import type { Step } from "./model/script.ts";
import type { FakeHostOptions, Files, PermissionRule } from "./options.ts";
import { type PluginEntry, Project } from "./plugin/project.ts";
import { FakeSession } from "./session/session.ts";
import { createSession } from "./session/state.ts";
import { World } from "./world.ts";

export interface SessionOptions {
  /** The folder of one of the host's projects. */
  readonly project?: string;
  /** The id of one of the host's models. */
  readonly model?: string;
  readonly agent?: string;
  readonly title?: string;
  readonly permissions?: readonly PermissionRule[];
}

/** An OpenCode with one project in a scratch folder, and no plugin yet. */
export async function createFakeHost(options: FakeHostOptions = {}): Promise<FakeHost> {
  const host = new FakeHost(await realpath(await mkdtemp(join(tmpdir(), "fake-host-"))), options);
  await host.addProject("project", options.files);
  return host;
}

export class FakeHost {
  /** The default project's folder. */
  readonly project: string;
  /** Stands for OpenCode's data folder. Long outputs are saved there. */
  readonly dataDirectory: string;
  readonly clock: Clock;
  /** Every request, in order. */
  readonly requests: readonly ModelRequest[];
  readonly #root: string;
  readonly #world: World;
  readonly #projects = new Map<string, Project>();
  readonly #plugins: PluginEntry[] = [];

  constructor(root: string, options: FakeHostOptions) {
    this.#root = root;
    this.project = join(root, "project");
    this.dataDirectory = join(root, "data", "opencode");
    this.#world = new World(options, this.dataDirectory);
    this.clock = this.#world.clock;
    this.requests = this.#world.requests;
  }

  /** Sets the plugin up in every project, after those loaded before it. Rejects if its `setup` throws. */
  async load(plugin: Plugin.Plugin, options: Readonly<Record<string, unknown>> = {}): Promise<void> {
    for (const project of this.#projects.values()) await project.load({ plugin, options });
    this.#plugins.push({ plugin, options });
  }

  /** Disposes one project's plugins. Its sessions go on without them. */
  unload(project = this.project): Promise<void> {
    return this.#projectAt(project).unload();
  }

  /** Disposes one project's plugins and sets them up again, as after an edit to one or a restart. */
  async reload(project = this.project): Promise<void> {
    await this.unload(project);
    for (const entry of this.#plugins) await this.#projectAt(project).load(entry);
  }

  /** Resolves to the new project's folder. */
  async addProject(name: string, files: Files = {}): Promise<string> {
    const directory = join(this.#root, name);
    await mkdir(directory);
    for (const [path, content] of Object.entries(files)) {
      await mkdir(dirname(join(directory, path)), { recursive: true });
      await writeFile(join(directory, path), content);
    }
    this.#projects.set(directory, new Project(this.#world, directory));
    await this.reload(directory);
    return directory;
  }

  async session(options: SessionOptions = {}): Promise<FakeSession> {
    const { agent = "build", title = "Scripted session", permissions: rules = [] } = options;
    const project = this.#projectAt(options.project ?? this.project);
    const model = this.#world.model(options.model === undefined ? undefined : { id: options.model });
    return new FakeSession(createSession(this.#world, { project, model, agent, title, rules }));
  }

  /** Scripts the next subagent. */
  scriptSubagent(steps: readonly Step[]): void {
    this.#world.subagentScripts.push(steps);
  }

  /** Sets the answer to `ctx.generate.text`. */
  answerStatelessRequests(step: Step): void {
    this.#world.stateless.side = step;
  }

  /** Calls a method that a plugin has registered, named as "<rpc id>/<method>". */
  async rpc(method: string, input: unknown, project = this.project): Promise<unknown> {
    const handle = this.#projectAt(project).rpcMethods.get(method);
    if (!handle) throw new Error(`No plugin has registered ${method}`);
    return handle(input);
  }

  /** What the plugins have emitted, each named as "<rpc id>/<event>". */
  rpcEvents(project = this.project): readonly { readonly name: string; readonly data: unknown }[] {
    return this.#projectAt(project).rpcEvents;
  }

  /** Interrupts what is running, disposes the plugins and removes the folders. */
  async stop(): Promise<void> {
    const runs = [...this.#world.sessions.values()].flatMap(({ run }) => run ?? []);
    for (const { stop } of runs) stop.abort("shutdown");
    await Promise.all(runs.map(({ ended }) => ended));
    for (const project of this.#projects.values()) await project.unload();
    await rm(this.#root, { recursive: true, force: true, maxRetries: 3 });
  }

  #projectAt(directory: string): Project {
    const project = this.#projects.get(directory);
    if (!project) throw new Error(`${directory} is not one of this host's projects`);
    return project;
  }
}
