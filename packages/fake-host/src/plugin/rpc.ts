import type { Context } from "../types.ts";
import type { Own } from "./context.ts";
import { lacking } from "./lacking.ts";
import type { Project } from "./project.ts";

export function rpcDomain(project: Project, own: Own): Context["rpc"] {
  return lacking<Context["rpc"]>("ctx.rpc", {
    async register({ id }, handlers) {
      const names = Object.keys(handlers);
      for (const name of names) {
        const context = lacking("the RPC call's context", { signal: new AbortController().signal });
        const handle = (input: unknown) => Reflect.apply(Reflect.get(handlers, name), handlers, [input, context]);
        project.rpcMethods.set(`${id}/${name}`, async (input) => overTheWire(await handle(overTheWire(input))));
      }
      return own({
        events: {
          emit: async (...[name, data]) => void project.rpcEvents.push({ name: `${id}/${name}`, data }),
        },
        async dispose() {
          for (const name of names) project.rpcMethods.delete(`${id}/${name}`);
        },
      });
    },
  });
}

const overTheWire = (value: unknown): unknown => JSON.parse(JSON.stringify(value) ?? "null");
