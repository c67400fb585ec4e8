import { runInNewContext } from "node:vm";
import type { Info } from "@opencode/plugin/promise/tool";
import type { Project } from "../plugin/project.ts";
import { defineTool } from "./define.ts";
import { itemsOf, runHooked } from "./pipeline.ts";
import { isDirect } from "./registry.ts";

/** Runs the test's own script. Its calls fire both tool hooks, with the id of the outer call. */
export function codeModeTool(project: Project): Info {
  return defineTool<{ code: string }>({
    name: "execute",
    description: "Run JavaScript that calls Code Mode tools.",
    fields: { code: "string" },
    required: ["code"],
    async execute({ code }, { signal, progress: _, ...identity }) {
      const tools: Record<string, unknown> = {};
      for (const tool of project.tools.list().filter((candidate) => !isDirect(candidate))) {
        const call = async (input: unknown) => {
          const result = await runHooked(project, tool, input, identity, signal);
          return (
            result.output ??
            itemsOf(result)
              .flatMap((item) => (item.type === "text" ? item.text : []))
              .join("\n")
          );
        };
        const namespace = tool.options?.namespace;
        if (namespace) tools[namespace] = { ...Object(tools[namespace]), [tool.name]: call };
        else tools[tool.name] = call;
      }
      const value: unknown = await runInNewContext(`(async () => {${code}\n})()`, { tools });
      return { content: typeof value === "string" ? value : JSON.stringify(value ?? null, null, 2) };
    },
  });
}
