import { type StoredCall, type StoredMessage, storedCalls } from "./history.ts";
import type { Endpoint } from "./model/endpoint.ts";
import type { ModelRequest } from "./model/request.ts";
import type { Step } from "./model/script.ts";
import type { Model } from "./options.ts";
import type { Server } from "./server.ts";
import { until } from "./until.ts";

export type Prompt = string | { text: string; files?: { uri: string }[]; delivery?: "steer" | "queue" };

export interface PermissionRequest {
  readonly id: string;
  readonly action: string;
  readonly resources: string[];
  readonly source?: Record<string, unknown>;
  reply(decision: "once" | "always" | "reject", message?: string): Promise<void>;
}

export class LiveSession {
  readonly id: string;
  readonly #server: Server;
  readonly #endpoint: Endpoint;

  constructor(id: string, server: Server, endpoint: Endpoint) {
    this.id = id;
    this.#server = server;
    this.#endpoint = endpoint;
  }

  /** Every request of this session, side requests included. */
  get requests(): ModelRequest[] {
    return this.#endpoint.requests.filter((request) => request.sessionID === this.id);
  }

  /** The requests that were agent steps. */
  get steps(): ModelRequest[] {
    return this.requests.filter((request) => request.kind === "primary");
  }

  /** Plays one turn to its end, and resolves to its agent steps' requests. */
  async run(prompt: Prompt, steps: readonly Step[] = []): Promise<ModelRequest[]> {
    const before = this.steps.length;
    await this.prompt(prompt, steps);
    await this.wait();
    return this.steps.slice(before);
  }

  /** Sends a prompt and does not wait. `steps` replaces what is left of the script. */
  async prompt(prompt: Prompt, steps?: readonly Step[]): Promise<void> {
    if (steps) this.#endpoint.script(this.id).steps.splice(0, Infinity, ...steps);
    await this.#post("/prompt", typeof prompt === "string" ? { text: prompt } : prompt);
  }

  async wait(): Promise<void> {
    await this.#server.api("POST", `/experimental/session/${this.id}/wait`);
    this.#endpoint.rethrow();
  }

  /** Sets the answer to this session's summaries and other side requests. */
  answerSideRequests(step: Step): void {
    this.#endpoint.script(this.id).side = step;
  }

  /** Stored messages, from the host's last compaction on. */
  history(): Promise<StoredMessage[]> {
    return this.#server.api("GET", `/session/${this.id}/context`);
  }

  async storedCalls(): Promise<StoredCall[]> {
    return storedCalls(await this.history());
  }

  info(): Promise<{ id: string; cost: number; [key: string]: unknown }> {
    return this.#server.api("GET", `/session/${this.id}`);
  }

  export(): Promise<{ info: Record<string, unknown>; messages: StoredMessage[] }> {
    return this.#server.api("GET", `/experimental/session/${this.id}/export`);
  }

  /** Waits until OpenCode asks the user for a permission. */
  async permission(): Promise<PermissionRequest> {
    const pending = () => this.#server.api<Omit<PermissionRequest, "reply">[]>("GET", `/session/${this.id}/permission`);
    const asked = await until(async () => (await pending())[0], "a permission request");
    return {
      ...asked,
      reply: (decision, message) => this.#post(`/permission/${asked.id}/reply`, { decision, message }),
    };
  }

  /** Copies the session, or the part of it before a message. */
  async fork(before?: string): Promise<LiveSession> {
    const { id } = await this.#post<{ id: string }>("/fork", { before });
    this.#endpoint.script(id);
    return new LiveSession(id, this.#server, this.#endpoint);
  }

  /** The next prompt removes this message and the later ones. */
  revert(messageID: string): Promise<void> {
    return this.#post("/revert/stage", { messageID });
  }

  interrupt(): Promise<void> {
    return this.#post("/interrupt");
  }

  /** Runs the host's own compaction to its end. */
  async compact(): Promise<void> {
    await this.#post("/compact", {});
    await this.wait();
  }

  switchModel({ providerID, id }: Pick<Model, "providerID" | "id">): Promise<void> {
    return this.#post("/model", { model: { providerID, id } });
  }

  delete(): Promise<void> {
    return this.#server.api("DELETE", `/session/${this.id}`);
  }

  #post<Data = void>(path: string, body?: object): Promise<Data> {
    return this.#server.api("POST", `/session/${this.id}${path}`, body);
  }
}
