import type { Registration } from "@opencode/plugin/promise/registration";
import { send } from "../model/provider.ts";
import { type Model, tiersOf } from "../options.ts";
import { userText } from "../session/messages.ts";
import { sendSessionRequest } from "../session/request.ts";
import { prompt, requestCompaction } from "../session/run.ts";
import type { Context } from "../types.ts";
import type { World } from "../world.ts";
import { lacking } from "./lacking.ts";
import type { PluginEntry, Project } from "./project.ts";
import { rpcDomain } from "./rpc.ts";
import { createStorage } from "./storage.ts";

/** What has to be undone when a plugin is disposed. */
export type Scope = (() => Promise<void> | void)[];
export type Own = <Kept extends Registration>(registration: Kept) => Kept;

const FIRED_HOOKS = ["prompt", "context", "generate", "compaction"];

export function createContext(world: World, project: Project, entry: PluginEntry, scope: Scope): Context {
  const own: Own = (registration) => {
    scope.push(registration.dispose);
    return registration;
  };
  const disposed = new AbortController();
  scope.push(() => disposed.abort());
  const storage = world.storage.get(entry.plugin.id) ?? createStorage();
  world.storage.set(entry.plugin.id, storage);
  const { directory } = project;

  return lacking<Context>("ctx", {
    app: { name: "opencode", version: "2.2.5", channel: "fake" },
    location: { directory, project: { id: project.id, directory, canonical: directory } } as Context["location"],
    options: entry.options,
    storage,
    session: sessionDomain(world, project, own),
    rpc: rpcDomain(project, own),
    tool: lacking<Context["tool"]>("ctx.tool", {
      hook: async (name, callback) => own(project.toolHooks.add(name, callback)),
      transform: async (callback) => own(project.tools.transform(callback)),
      list: async () => project.tools.list(),
    }),
    event: {
      subscribe: ({ signal } = {}) =>
        world.events.subscribe(signal ? AbortSignal.any([signal, disposed.signal]) : disposed.signal),
    },
    model: lacking<Context["model"]>("ctx.model", {
      list: async () => ({ location: { directory }, data: world.models.map(listing) }),
    }),
    generate: {
      async text({ prompt, model }) {
        const content = { system: [], tools: {}, options: {}, messages: [userText(prompt)] };
        const outgoing = { ...content, kind: "stateless", sessionID: undefined, model: world.model(model) } as const;
        return { text: (await send(world, world.stateless, outgoing)).answer.text ?? "" };
      },
    },
  });
}

function sessionDomain(world: World, project: Project, own: Own): Context["session"] {
  return lacking<Context["session"]>("ctx.session", {
    async hook(name, callback, options) {
      if (!FIRED_HOOKS.includes(name)) throw new Error(`fake-host does not implement the "${name}" hook`);
      return own(
        project.sessionHooks.add(name, (event) => {
          const isForOther = options?.providerID && "model" in event && event.model.providerID !== options.providerID;
          return isForOther ? undefined : callback(event);
        }),
      );
    },
    get: async ({ sessionID }) => world.session(sessionID).info(),
    context: async ({ sessionID }) => world.session(sessionID).history(),
    async generate({ sessionID, prompt }) {
      const session = world.session(sessionID);
      const { answer } = await sendSessionRequest(session, "generate", [...session.messages(), userText(prompt)]);
      return { text: answer.text ?? "" };
    },
    async prompt({ sessionID, text }) {
      const { id, time } = await prompt(world.session(sessionID), { text });
      return { id, sessionID, time, type: "user", payload: { text }, delivery: "steer" };
    },
    async compact({ sessionID }) {
      requestCompaction(world.session(sessionID));
      const time = { created: world.clock.now() };
      return { id: world.newID("msg"), sessionID, time, type: "compaction", payload: {}, delivery: "steer" };
    },
  });
}

function listing(model: Model): Awaited<ReturnType<Context["model"]["list"]>>["data"][number] {
  const { id, providerID } = model;
  return {
    id,
    modelID: id,
    name: id,
    providerID,
    package: `@opencode/ai/providers/${model.protocol}`,
    // As on the real host, the entry holds the key.
    settings: { apiKey: "scripted-api-key" },
    capabilities: { tools: true, input: ["text", "image"], output: ["text"] },
    variants: [],
    time: { released: 0 },
    cost: tiersOf(model).map(({ tier, ...prices }) => (tier ? { ...prices, tier } : prices)),
    status: "active",
    enabled: true,
    limit: { context: model.window, output: 8192 },
  };
}
