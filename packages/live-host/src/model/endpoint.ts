import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { PromptCache } from "@sol-opencode/fake-host";
import type { StoredMessage } from "../history.ts";
import type { Model } from "../options.ts";
import { anthropic } from "./anthropic.ts";
import { chat } from "./chat.ts";
import { HEADERS, type ModelRequest, type RequestKind } from "./request.ts";
import { type Answer, Script, type Step } from "./script.ts";

const WIRES = { anthropic, "openai-compatible": chat };
const SESSION_KINDS: RequestKind[] = ["primary", "compaction", "title", "generate"];

/** The scripted provider, on a loopback port. */
export class Endpoint {
  readonly requests: ModelRequest[] = [];
  readonly cache = new PromptCache();
  readonly #models: readonly Model[];
  readonly #scripts = new Map<string | undefined, Script>();
  readonly #unclaimed: Script[] = [];
  readonly #histories = new Map<unknown, StoredMessage[]>();
  readonly #failures: unknown[] = [];
  readonly #server = createServer((incoming, response) => {
    this.#handle(incoming, response).catch((error: unknown) => {
      this.#failures.push(error);
      refuse(response, 400, String(error));
    });
  });

  constructor(models: readonly Model[]) {
    this.#models = models;
  }

  /** Resolves to the endpoint's URL. */
  async listen(): Promise<string> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** A session's script, or with no id the one for stateless calls. */
  script(sessionID?: string): Script {
    const script = this.#scripts.get(sessionID) ?? new Script();
    this.#scripts.set(sessionID, script);
    return script;
  }

  /** Scripts the next session that OpenCode starts by itself: a subagent's, or that of `opencode run`. */
  scriptNextSession(steps: readonly Step[]): Script {
    const script = new Script();
    script.steps.push(...steps);
    this.#unclaimed.push(script);
    return script;
  }

  /** Throws what a step's function threw, which OpenCode saw only as a refused request. */
  rethrow(): void {
    if (this.#failures.length > 0) throw this.#failures.splice(0)[0];
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const json = await text(incoming).catch(() => undefined);
    if (json === undefined) return; // The host was killed in mid-request.
    if (incoming.url === "/history") {
      const { key, history } = JSON.parse(json);
      this.#histories.set(key, history);
      response.end();
      return;
    }

    const request = this.#read(incoming, json);
    this.requests.push(request);
    const answer = await this.#claim(request.sessionID).reply(request);
    if ("httpStatus" in answer) return refuse(response, answer.httpStatus, answer.message ?? "Scripted failure");
    const output = Math.ceil(Buffer.byteLength(JSON.stringify(answer)) / request.model.bytesPerToken);
    request.usage = { ...request.usage, output };
    response.writeHead(200, { "content-type": "text/event-stream" });
    await stream(response, WIRES[request.model.protocol].write(answer, request.usage), answer);
  }

  #read({ url, headers }: IncomingMessage, json: string): ModelRequest {
    const body: { model: string } = JSON.parse(json);
    const model = this.#models.find(({ providerID, id }) => url?.startsWith(`/${providerID}/`) && id === body.model);
    if (!model) throw new Error(`No scripted model "${body.model}" at ${url}`);
    const view = WIRES[model.protocol].read(json);
    const blocks = view.blocks.map(({ json, ...block }) => ({ ...block, texts: [json] }));
    const results = view.messages.filter((message) => message.role === "tool");
    return {
      ...view,
      sessionID: headers[HEADERS.session]?.toString(),
      kind: SESSION_KINDS.find((kind) => kind === headers[HEADERS.kind]) ?? "stateless",
      model,
      body,
      results: Object.fromEntries(results.map((result) => [result.callID, result.text])),
      text: view.messages.map((message) => message.text).join("\n"),
      history: this.#histories.get(headers[HEADERS.history]),
      usage: { ...this.cache.use(blocks, model, Date.now()), output: 0 },
    };
  }

  #claim(sessionID: string | undefined): Script {
    const waiting = sessionID && !this.#scripts.has(sessionID) && this.#unclaimed.shift();
    if (waiting) this.#scripts.set(sessionID, waiting);
    return this.script(sessionID);
  }
}

async function stream(response: ServerResponse, events: string[], { calls, beforeLastCall }: Answer): Promise<void> {
  if (beforeLastCall) {
    const lastCall = events.findIndex((event) => event.includes(`"id":${JSON.stringify(calls?.at(-1)?.id)}`));
    response.write(events.splice(0, lastCall).join(""));
    if ((await beforeLastCall()) === "disconnect") return void response.destroy();
  }
  response.end(events.join(""));
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ type: "error", error: { type: "invalid_request_error", message } }));
}
