import { join, resolve } from "node:path";
import type { Info } from "@opencode/plugin/promise/tool";
import type { Project } from "../plugin/project.ts";
import type { World } from "../world.ts";
import { defineTool } from "./define.ts";
import { keepEnd } from "./truncate.ts";

export function shellTool(world: World, project: Project): Info {
  return defineTool<{ command: string; workdir?: string; timeout?: number }>({
    name: "shell",
    description: "Run a shell command.",
    fields: { command: "string", workdir: "string", timeout: "integer" },
    required: ["command"],
    async execute({ command, workdir = "" }, call) {
      await world.session(call.sessionID).permissions.check("shell", command, call);
      const { shell } = world.options;
      if (!shell) throw new Error("fake-host runs no command unless it is given the `shell` option");
      const { output, exit = 0 } = await shell(command, {
        directory: resolve(project.directory, workdir),
        signal: call.signal,
      });
      const tail = await keepEnd(
        "tail",
        output,
        join(world.dataDirectory, "shell", project.id, `${world.newID("sh")}.out`),
      );
      const text = tail ?? (Buffer.from(output).toString() || "(no output)");
      const metadata = { status: "completed", truncated: tail !== undefined, exit };
      const texts = exit === 0 ? [text] : [text, `Exited with code ${exit}`];
      return {
        output: { ...metadata, output: text },
        content: texts.map((text) => ({ type: "text", text })),
        metadata,
      };
    },
  });
}
