import type { Info } from "@opencode/plugin/promise/tool";
import { prompt } from "../session/run.ts";
import { createSession } from "../session/state.ts";
import type { World } from "../world.ts";
import { defineTool } from "./define.ts";

export function subagentTool(world: World): Info {
  return defineTool<{ agent: string; description: string; prompt: string }>({
    name: "subagent",
    description: "Hand a task to another agent.",
    fields: { agent: "string", description: "string", prompt: "string" },
    required: ["agent", "description", "prompt"],
    async execute({ agent, description, prompt: text }, { sessionID, signal }) {
      const { facts, model } = world.session(sessionID);
      const child = createSession(world, {
        ...facts,
        model,
        agent,
        title: description,
        origin: { parentID: sessionID },
      });
      child.script.steps = [...(world.subagentScripts.shift() ?? [])];
      signal.addEventListener("abort", () => child.run?.stop.abort("user"));
      await prompt(child, { text });
      await child.run?.ended;
      const last = child.stored.findLast((message) => message.type === "assistant");
      const answer = last?.content.find((item) => item.type === "text")?.text ?? "";
      return { content: `<subagent sessionID="${child.id}" state="completed">\n${answer}\n</subagent>` };
    },
  });
}
