import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Info, ToolContext } from "@opencode/plugin/promise/tool";
import type { Project } from "../plugin/project.ts";
import type { World } from "../world.ts";
import { defineTool } from "./define.ts";
import { toolError } from "./errors.ts";
import { applyHunks, parsePatch } from "./patch.ts";

const PAGE_LINES = 2000;

/** These work on the project's scratch folder, since plugins read files from the disk. */
export function fileTools(world: World, { directory }: Project): Info[] {
  const textOf = (path: string) =>
    readFile(resolve(directory, path), "utf8").catch(() => Promise.reject(toolError(`File not found: ${path}`)));

  /** With no text, deletes the file. */
  async function change(path: string, text: string | undefined, call: ToolContext) {
    await world.session(call.sessionID).permissions.check("edit", path, call);
    const target = resolve(directory, path);
    const existed = existsSync(target);
    await mkdir(dirname(target), { recursive: true });
    await (text === undefined ? rm(target) : writeFile(target, text));
    return { target, resource: path, existed };
  }

  return [
    defineTool<{ path: string; offset?: number; limit?: number }>({
      name: "read",
      description: "Read a file.",
      fields: { path: "string", offset: "integer", limit: "integer" },
      required: ["path"],
      async execute({ path, offset = 1, limit = PAGE_LINES }, call) {
        await world.session(call.sessionID).permissions.check("read", path, call);
        const lines = (await textOf(path)).replace(/\r?\n$/, "").split(/\r?\n/);
        const page = lines.slice(offset - 1, offset - 1 + limit).map((line, index) => `${offset + index}: ${line}`);
        const last = offset + page.length - 1;
        const truncated = last < lines.length;
        const notice = truncated ? [`[Output truncated. Continue reading with offset: ${last + 1}]`] : [];
        const content = [`Read file ${path}, lines ${offset}-${last}`, ...page, ...notice].join("\n");
        return { content, metadata: { truncated } };
      },
    }),
    defineTool<{ path: string; content: string }>({
      name: "write",
      description: "Write a file.",
      permission: "edit",
      fields: { path: "string", content: "string" },
      required: ["path", "content"],
      async execute({ path, content }, call) {
        const output = await change(path, content, call);
        return { output, content: `${output.existed ? "Wrote" : "Created"} file successfully: ${path}` };
      },
    }),
    defineTool<{ path: string; oldString: string; newString: string; replaceAll?: boolean }>({
      name: "edit",
      description: "Replace text in a file.",
      permission: "edit",
      fields: { path: "string", oldString: "string", newString: "string", replaceAll: "boolean" },
      required: ["path", "oldString", "newString"],
      async execute({ path, oldString, newString, replaceAll }, call) {
        const parts = (await textOf(path)).split(oldString);
        const count = parts.length - 1;
        if (count === 0) throw toolError(`Could not find oldString in ${path}`);
        if (count > 1 && !replaceAll) throw toolError(`Found ${count} matches for oldString, but expected exactly one`);
        await change(path, parts.join(newString), call);
        const patch = `--- ${path}\n+++ ${path}\n@@ @@\n${oldString.replace(/^/gm, "-")}\n${newString.replace(/^/gm, "+")}`;
        const content = `Edited ${path} (${count} replacement${count === 1 ? "" : "s"})`;
        return { content, metadata: { files: [{ file: path, patch, status: "modified" }] } };
      },
    }),
    defineTool<{ patchText: string }>({
      name: "patch",
      description: "Add, update and delete files.",
      permission: "edit",
      fields: { patchText: "string" },
      required: ["patchText"],
      async execute({ patchText }, call) {
        const applied = [];
        for (const { type, path, lines } of parsePatch(patchText)) {
          const text = type === "delete" ? undefined : applyHunks(type === "add" ? "" : await textOf(path), lines);
          applied.push({ type, resource: path, target: (await change(path, text, call)).target });
        }
        const listed = applied.map(
          ({ type, resource }) => `${{ add: "A", update: "M", delete: "D" }[type]} ${resource}`,
        );
        return { output: { applied }, content: ["Success. Updated the following files:", ...listed].join("\n") };
      },
    }),
  ];
}
