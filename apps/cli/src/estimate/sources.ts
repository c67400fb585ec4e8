import { readdir, readFile, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseJson } from "@sol-opencode/shared-core/store/records";
import * as v from "valibot";
import { Failure, messageOf } from "../failure.ts";
import type { Get } from "../opencode/server.ts";
import { bytes } from "../terminal/format.ts";
import { ExportSchema, type SessionExport } from "./export-format.ts";
import { type ListedModel, ListedModelSchema } from "./models.ts";

const MAX_FILE_BYTES = 256 * 2 ** 20;
const PAGE = 100;

/** A past session, which is read only when its turn comes. */
export interface Source {
  readonly name: string;
  read(): Promise<SessionExport>;
}

/** Export files, and the `.json` files of folders. */
export async function filesAt(cwd: string, paths: readonly string[]): Promise<Source[]> {
  const files: string[] = [];
  for (const path of paths.map((typed) => resolve(cwd, typed))) {
    const stats = await stat(path).catch((error) => Promise.reject(new Failure(messageOf(error))));
    const inside = stats.isDirectory() && (await readdir(path)).filter((name) => /\.json$/i.test(name)).sort();
    files.push(...(inside ? inside.map((name) => join(path, name)) : [path]));
  }
  return files.map((path) => ({ name: path, read: () => readExport(path) }));
}

async function readExport(path: string): Promise<SessionExport> {
  if ((await stat(path)).size > MAX_FILE_BYTES) throw new Error(`it is larger than ${bytes(MAX_FILE_BYTES)}`);
  const text = new TextDecoder().decode(await readFile(path));
  if (text.includes("\0")) throw new Error("it is not UTF-8 (UTF-16, perhaps): save it as UTF-8");
  const json = parseJson(text);
  if (json === undefined) throw new Error("it is not JSON, or it was cut short");
  // The API wraps in `data` what the command prints bare.
  const result = v.safeParse(ExportSchema, Object(json).data ?? json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(
    `it is not from "opencode session export": ${v.getDotPath(issue) ?? "it"} should be ${issue.expected}`,
  );
}

const PageSchema = v.object({
  data: v.array(v.object({ id: v.string(), time: v.object({ updated: v.number() }) })),
  cursor: v.optional(v.object({ next: v.nullish(v.string()) })),
});

/** The user's sessions in every project, subagents included, that were active since a time. Newest first. */
export async function storedSessions(get: Get, since: number): Promise<Source[]> {
  const sessions: v.InferOutput<typeof PageSchema>["data"] = [];
  for (let cursor: string | null | undefined = ""; typeof cursor === "string"; ) {
    const query: URLSearchParams = new URLSearchParams({ limit: String(PAGE), ...(cursor && { cursor }) });
    const page: v.InferOutput<typeof PageSchema> = await get(`/session?${query}`, PageSchema);
    sessions.push(...page.data);
    cursor = page.data.length > 0 ? page.cursor?.next : undefined;
  }
  const exportOf = (id: string) => get(`/experimental/session/${id}/export`, v.object({ data: ExportSchema }));
  return sessions
    .filter(({ time }) => time.updated >= since)
    .sort((a, b) => b.time.updated - a.time.updated)
    .map(({ id }) => ({ name: id, read: async () => (await exportOf(id)).data }));
}

/** The list is empty for a moment while OpenCode starts, and for good if no provider is connected. */
export async function listedModels(get: Get, attempts = 25): Promise<ListedModel[]> {
  const { data } = await get("/model", v.object({ data: v.array(ListedModelSchema) }));
  return data.length > 0 || attempts === 1 ? data : sleep(200).then(() => listedModels(get, attempts - 1));
}
