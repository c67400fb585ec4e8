import { relative, resolve } from "node:path";
import picomatch from "picomatch";
import { commandOf, pathsOf } from "../host/calls.ts";
import type { ModelRef } from "../host/types.ts";
import type { Config } from "./schema.ts";

export interface Exclusions {
  readonly coversAnyCall: boolean;
  /** Whether the result of this call is to be left alone. */
  coversCall(tool: string, input: unknown): boolean;
  /** Whether nothing is to be done for this agent or model. */
  coversAgent(agent: string | undefined, model: ModelRef | undefined): boolean;
}

export function createExclusions(exclude: Config["exclude"], projectDirectory: string): Exclusions {
  const isTool = wildcards(exclude.tools);
  const isAgent = wildcards(exclude.agents);
  const isModel = wildcards(exclude.models);
  const isCommand = wildcards(exclude.commands.flatMap((command) => [command, `${command} *`]));
  const isGlob = picomatch(exclude.paths.flatMap(globsFor), { dot: true, windows: true });

  function isPath(path: string) {
    const absolute = resolve(projectDirectory, path);
    return isGlob(absolute) || isGlob(relative(projectDirectory, absolute));
  }

  return {
    coversAnyCall: exclude.tools.length + exclude.commands.length + exclude.paths.length > 0,
    coversCall(tool, input) {
      if (isTool(tool)) return true;
      const command = commandOf(input) ?? "";
      if (exclude.commands.length > 0 && commandStarts(command).some(isCommand)) return true;
      if (exclude.paths.length === 0) return false;
      return [...pathsOf(input), ...(command.match(/[^\s"'`;&|<>()]+/g) ?? [])].some(isPath);
    },
    coversAgent: (agent, model) =>
      (agent !== undefined && isAgent(agent)) ||
      (model !== undefined && (isModel(model.id) || isModel(`${model.providerID}/${model.id}`))),
  };
}

/** The line from each of its words on, so that `make` also covers `cd app && CI=1 make`. Too wide is the safe side. */
function commandStarts(command: string): string[] {
  const parts = command.split(/[;&|()\n]/).map((part) => part.trim().split(/\s+/, 32));
  return [command.trim(), ...parts.flatMap((words) => words.map((_, index) => words.slice(index).join(" ")))];
}

/** As in .gitignore: a name matches at any depth, and a folder covers what is in it. */
function globsFor(pattern: string): string[] {
  const glob = pattern.replaceAll("\\", "/").replace(/^\.\/|\/$/g, "") || "**";
  const anywhere = glob.includes("/") ? glob : `**/${glob}`;
  return [anywhere, `${anywhere}/**`];
}

function wildcards(patterns: readonly string[]): (text: string) => boolean {
  const sources = patterns.map((pattern) => pattern.replace(/[.+?^${}()|[\]\\]/g, "\\$&").replace(/\*+/g, ".*"));
  const expressions = sources.map((source) => new RegExp(`^${source}$`, "is"));
  return (text) => expressions.some((expression) => expression.test(text));
}
