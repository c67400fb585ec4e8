import { execFile } from "node:child_process";
import { mkdtemp, readFile, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { installOpenCode } from "./install.ts";
import { Endpoint } from "./model/endpoint.ts";
import type { Step } from "./model/script.ts";
import { type Files, type HostOptions, type PermissionRule, withDefaults } from "./options.ts";
import { globalConfig, scratchEnvironment, writeFiles } from "./scratch.ts";
import { Server } from "./server.ts";
import { LiveSession } from "./session.ts";

export type LiveHost = Awaited<ReturnType<typeof createHost>>;

export interface SessionOptions {
  readonly project?: string;
  /** The id of one of the host's models. */
  readonly model?: string;
  readonly agent?: string;
  readonly title?: string;
  readonly permissions?: readonly PermissionRule[];
}

export interface PluginStatus {
  readonly id: string;
  readonly state: { readonly status: "active" | "failed"; readonly error?: unknown };
}

/** Starts `opencode serve` in scratch folders, against a scripted model. */
export async function startHost(options: HostOptions = {}): Promise<LiveHost> {
  const host = await createHost(options);
  await host.start().catch(async (error: unknown) => {
    await host.stop();
    throw error;
  });
  return host;
}

/** Sets up the folders and the model but starts no server, which is enough for `cli` and `runStandalone`. */
export async function createHost(options: HostOptions = {}) {
  const binary = await installOpenCode(options.version);
  const root = await realpath(await mkdtemp(join(tmpdir(), "live-host-")));
  const project = join(root, "project");
  const env = scratchEnvironment(root, options);
  const configDirectory = join(env.XDG_CONFIG_HOME, "opencode");
  const dataDirectory = join(env.XDG_DATA_HOME, "opencode");
  const models = (options.models ?? [{}]).map(withDefaults);
  const endpoint = new Endpoint(models);
  const config = globalConfig(options, models, await endpoint.listen());
  await writeFiles(configDirectory, { "opencode.json": JSON.stringify(config, null, 2) });
  await writeFiles(project, options.files ?? {});
  // The process's own directory is no project's, as with a daemon.
  const server = new Server(binary, root, env);

  function attach(sessionID: string): LiveSession {
    endpoint.script(sessionID);
    return new LiveSession(sessionID, server, endpoint);
  }

  function modelRef(id: string) {
    const model = models.find((candidate) => candidate.id === id);
    if (!model) throw new Error(`No model "${id}" among the host's options`);
    return { providerID: model.providerID, id };
  }

  function cli(args: readonly string[], cwd = project): Promise<{ stdout: string; stderr: string }> {
    const running = promisify(execFile)(binary, args, { cwd, env, maxBuffer: Infinity });
    running.child.stdin?.end();
    return running;
  }

  return {
    binary,
    env,
    password: env.OPENCODE_SERVER_PASSWORD,
    root,
    project,
    configDirectory,
    dataDirectory,
    models,
    requests: endpoint.requests,
    get url() {
      return server.url;
    },
    /** The server's standard output and error, where a plugin's `console` goes. */
    get output() {
      return server.output;
    },
    log: () => readFile(join(dataDirectory, "log/opencode.log"), "utf8"),
    api: server.api.bind(server),
    cli,
    attach,
    modelRef,

    async session({ project: directory = project, model, ...rest }: SessionOptions = {}): Promise<LiveSession> {
      // A session with a title makes no title request.
      const body = { title: "Scripted session", location: { directory }, model: model && modelRef(model), ...rest };
      return attach((await server.api<{ id: string }>("POST", "/session", body)).id);
    },

    async addProject(name: string, files: Files = {}): Promise<string> {
      await writeFiles(join(root, name), files);
      return join(root, name);
    },

    /** Empty until the project has had a prompt. */
    plugins: (directory = project) =>
      server.api<PluginStatus[]>("GET", `/plugin?${new URLSearchParams({ "location[directory]": directory })}`),

    /** Calls a method that a plugin has registered, named as "<rpc id>/<method>". */
    async rpc(method: string, input: unknown, directory = project): Promise<unknown> {
      const query = new URLSearchParams({ "location[directory]": directory });
      return (await server.api<{ output: unknown }>("POST", `/rpc/${method}?${query}`, { input })).output;
    },

    /** Plays one turn through `opencode run --standalone`, which needs no server. */
    async runStandalone(prompt: string, steps: readonly Step[]) {
      const before = endpoint.requests.length;
      endpoint.scriptNextSession(steps);
      const printed = await cli(["run", "--standalone", "--format", "json", "--auto", prompt]);
      endpoint.rethrow();
      return { ...printed, requests: endpoint.requests.slice(before) };
    },

    scriptSubagent: (steps: readonly Step[]) => void endpoint.scriptNextSession(steps),
    answerStatelessRequests(step: Step): void {
      endpoint.script().side = step;
    },
    expireCache: () => endpoint.cache.clear(),

    start: () => server.start(),
    kill: (signal: NodeJS.Signals = "SIGKILL") => server.stop(signal),
    async restart(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
      await server.stop(signal);
      await server.start();
    },
    async stop(): Promise<void> {
      await server.stop("SIGTERM");
      endpoint.close();
      await rm(root, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
