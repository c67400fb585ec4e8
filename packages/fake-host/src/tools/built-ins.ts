import type { Info } from "@opencode/plugin/promise/tool";
import type { Project } from "../plugin/project.ts";
import type { World } from "../world.ts";
import { codeModeTool } from "./code-mode.ts";
import { fileTools } from "./files.ts";
import { shellTool } from "./shell.ts";
import { subagentTool } from "./subagent.ts";

export const builtInTools = (world: World, project: Project): Info[] => [
  ...fileTools(world, project),
  shellTool(world, project),
  subagentTool(world),
  codeModeTool(project),
];
