import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { until } from "./until.ts";

const START_TIMEOUT_MS = 120_000;
const STOP_TIMEOUT_MS = 15_000;

/** An `opencode serve` process, which can be stopped and started again. */
export class Server {
  url = "";
  /** Standard output and error, over all starts. */
  output = "";
  readonly #binary: string;
  readonly #cwd: string;
  readonly #env: Record<string, string>;
  #process: ChildProcess | undefined;

  constructor(binary: string, cwd: string, env: Record<string, string>) {
    this.#binary = binary;
    this.#cwd = cwd;
    this.#env = env;
  }

  async start(): Promise<void> {
    const from = this.output.length;
    const child = spawn(this.#binary, ["serve", "--hostname", "127.0.0.1", "--port", "0"], {
      cwd: this.#cwd,
      env: this.#env,
      stdio: ["ignore", "pipe", "pipe"],
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (chunk) => {
        this.output += chunk;
      });
    }
    await once(child, "spawn");
    this.#process = child;
    const killOrphan = () => child.kill("SIGKILL");
    process.once("exit", killOrphan);
    child.once("exit", () => process.off("exit", killOrphan));

    const address = () => {
      if (hasEnded(child)) throw new Error(`OpenCode ended before it listened:\n${this.output.slice(from)}`);
      return /listening on (\S+)\s/.exec(this.output.slice(from))?.[1];
    };
    this.url = await until(address, "OpenCode to listen", START_TIMEOUT_MS);
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    const child = this.#process;
    if (!child || hasEnded(child)) return;
    const overdue = setTimeout(() => child.kill("SIGKILL"), STOP_TIMEOUT_MS);
    child.kill(signal);
    await once(child, "exit");
    clearTimeout(overdue);
  }

  /** Calls a route under `/api`, and unwraps the reply's `data` if it has one. */
  async api<Data>(method: string, path: string, body?: object): Promise<Data> {
    const authorization = `Basic ${btoa(`opencode:${this.#env.OPENCODE_SERVER_PASSWORD}`)}`;
    const response = await fetch(`${this.url}/api${path}`, {
      method,
      headers: { authorization, "content-type": "application/json" },
      body: body ? JSON.stringify(body) : null,
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    const reply = text ? JSON.parse(text) : undefined;
    return reply?.data ?? reply;
  }
}

const hasEnded = (child: ChildProcess) => child.exitCode !== null || child.signalCode !== null;
