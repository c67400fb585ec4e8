import { EventEmitter, once } from "node:events";
import type { ToolContext } from "@opencode/plugin/promise/tool";
import type { PermissionRule } from "../options.ts";
import { tagged, toolError } from "../tools/errors.ts";
import type { World } from "../world.ts";

export interface PermissionRequest {
  readonly id: string;
  readonly action: string;
  readonly resources: string[];
  readonly source: { readonly type: "tool"; readonly messageID: string; readonly id: string };
  reply(decision: "once" | "reject", message?: string): Promise<void>;
}

/** One session's rules, and what it is asking the user. */
export class Permissions {
  readonly #world: World;
  readonly #rules: readonly PermissionRule[];
  readonly #pending = new Set<PermissionRequest>();
  readonly #asking = new EventEmitter();

  constructor(world: World, rules: readonly PermissionRule[]) {
    this.#world = world;
    this.#rules = rules;
  }

  /** A tool whose action is denied for everything is not offered at all. */
  offers(action: string): boolean {
    const rule = this.#rules.findLast((candidate) => matches(candidate.action, action));
    return !(rule?.resource === "*" && rule.effect === "deny");
  }

  /** Resolves if the call may go on. */
  async check(action: string, resource: string, call: ToolContext): Promise<void> {
    const rule = this.#rules.findLast((one) => matches(one.action, action) && matches(one.resource, resource));
    if (rule?.effect === "ask") return this.#ask(action, resource, call);
    if (rule?.effect !== "deny") return;
    throw toolError(`Unable to use ${action}`, tagged("Permission.BlockedError", `Permission denied: ${action}`));
  }

  async next(): Promise<PermissionRequest> {
    return [...this.#pending][0] ?? (await once(this.#asking, "asked"))[0];
  }

  #ask(action: string, resource: string, { sessionID, messageID, id, signal }: ToolContext): Promise<void> {
    const { events } = this.#world;
    const source = { type: "tool", messageID, id } as const;
    const asked = { id: this.#world.newID("per"), action, resources: [resource], source };
    return new Promise((resolve, reject) => {
      const request: PermissionRequest = {
        ...asked,
        reply: async (reply, feedback) => {
          this.#pending.delete(request);
          events.emit("permission.replied", { sessionID, requestID: asked.id, reply });
          if (reply !== "reject") return resolve();
          if (!feedback) return reject(tagged("Permission.DeclinedError", "The user declined this tool call"));
          const cause = Object.assign(tagged("Permission.CorrectedError", feedback), { feedback });
          reject(toolError(`Unable to use ${action}`, cause));
        },
      };
      signal.addEventListener("abort", () => this.#pending.delete(request) && reject(signal.reason));
      this.#pending.add(request);
      events.emit("permission.asked", { ...asked, sessionID });
      this.#asking.emit("asked", request);
    });
  }
}

function matches(pattern: string, text: string): boolean {
  return new RegExp(`^${pattern.replace(/[^\w*]/g, "\\$&").replaceAll("*", ".*")}$`, "s").test(text);
}
