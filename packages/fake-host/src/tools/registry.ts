import type { Registration } from "@opencode/plugin/promise/registration";
import type { Info, ToolEditor } from "@opencode/plugin/promise/tool";
import type { Tool } from "../types.ts";

/** Without `codemode: false`, only a Code Mode script can call a tool. */
export const isDirect = (tool: Tool) => tool.options?.codemode === false;

/** The built-in tools, with every plugin's transform applied in order. */
export class ToolRegistry {
  readonly #builtIns: readonly Info[];
  readonly #transforms = new Set<{ readonly apply: (editor: ToolEditor) => void }>();
  #tools: Tool[] | undefined;

  constructor(builtIns: readonly Info[]) {
    this.#builtIns = builtIns;
  }

  transform(apply: (editor: ToolEditor) => void): Registration {
    const entry = { apply };
    this.#transforms.add(entry);
    this.#tools = undefined;
    return {
      dispose: async () => {
        this.#transforms.delete(entry);
        this.#tools = undefined;
      },
    };
  }

  list(): Tool[] {
    this.#tools ??= this.#build();
    return this.#tools;
  }

  #build(): Tool[] {
    const tools = new Map(this.#builtIns.map((tool): [string, Tool] => [tool.name, { ...tool, id: tool.name }]));
    const editor: ToolEditor = {
      list: () => [...tools.values()],
      get: (id) => tools.get(id),
      namespace() {},
      add(tool) {
        const id = [tool.options?.namespace, tool.name].filter(Boolean).join("_");
        tools.set(id, { ...tool, id } as Tool);
      },
      update(id, update) {
        const tool = tools.get(id);
        if (tool) update(tool);
      },
      remove: (id) => void tools.delete(id),
    };
    for (const { apply } of this.#transforms) apply(editor);
    return [...tools.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  }
}
