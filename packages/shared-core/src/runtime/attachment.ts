import { addTool, type ToolSpec } from "../host/tools.ts";
import type {
  HostContext,
  HostEvent,
  PromptEvent,
  RequestEvent,
  RequestKind,
  ToolAfterEvent,
  ToolBeforeEvent,
} from "../host/types.ts";
import type { Notices } from "./notices.ts";

export interface Handlers {
  request(kind: RequestKind, event: RequestEvent): Promise<void>;
  prompt(event: PromptEvent): Promise<void>;
  beforeTool(event: ToolBeforeEvent): Promise<void>;
  afterTool(event: ToolAfterEvent): Promise<void>;
  event(event: HostEvent): Promise<void>;
}

type Registration = Awaited<ReturnType<HostContext["tool"]["transform"]>>;

/** The location's one set of hooks, registered through one plugin's context. None of them can throw. */
export class Attachment {
  readonly ctx: HostContext;
  readonly #notices: Notices;
  readonly #stop = new AbortController();
  readonly #hooks: Registration[] = [];
  #tools: { names: string; registration: Registration } | undefined;

  constructor(ctx: HostContext, notices: Notices) {
    this.ctx = ctx;
    this.#notices = notices;
  }

  async attach(handlers: Handlers): Promise<void> {
    const { session, tool } = this.ctx;
    for (const kind of ["context", "generate", "compaction"] as const) {
      const handle = (event: RequestEvent) => handlers.request(kind, event);
      this.#hooks.push(await session.hook(kind, this.#guarded("Preparing a request", handle)));
    }
    this.#hooks.push(await session.hook("prompt", this.#guarded("Noting a prompt", handlers.prompt)));
    this.#hooks.push(await tool.hook("execute.before", this.#guarded("Preparing a call", handlers.beforeTool)));
    this.#hooks.push(await tool.hook("execute.after", this.#guarded("Handling a result", handlers.afterTool)));
    void this.#listen(this.#guarded("Handling an event", handlers.event));
  }

  async offer(tools: readonly ToolSpec<string>[]): Promise<void> {
    const names = tools.map((tool) => tool.name).join();
    if (names === (this.#tools?.names ?? "")) return;
    await this.#tools?.registration.dispose();
    const registration = await this.ctx.tool.transform((editor) => {
      for (const tool of tools) addTool(editor, tool);
    });
    this.#tools = { names, registration };
  }

  /** The host may have removed some of them already, along with their plugin. */
  async detach(): Promise<void> {
    this.#stop.abort();
    await Promise.allSettled(
      [...this.#hooks, this.#tools?.registration].map((registration) => registration?.dispose()),
    );
  }

  async #listen(handle: (event: HostEvent) => Promise<void>): Promise<void> {
    const { signal } = this.#stop;
    try {
      for await (const event of this.ctx.event.subscribe({ signal })) await handle(event);
    } catch (error) {
      if (!signal.aborted) this.#notices.failure("Listening to OpenCode's events", error);
    }
  }

  #guarded<Event>(what: string, handle: (event: Event) => Promise<void>): (event: Event) => Promise<void> {
    return (event) => this.#notices.failOpen(what, () => handle(event));
  }
}
