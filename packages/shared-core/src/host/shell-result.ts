import { constants } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { fieldOf, textField } from "./calls.ts";
import type { HostContext, ToolAfterEvent } from "./types.ts";

/** A command that has ended, from a `shell` call or fused to a file change. */
export interface ShellRun {
  readonly command: string;
  readonly failed: boolean;
  /** Such as "exit 2" or "timed out". */
  readonly ending: string;
  /** The output as the host would send it, without the lines that say how it ended. */
  readonly text: string;
  /** The host kept only the tail. */
  readonly truncated: boolean;
  /** Puts other text in the place of `text`. The rest of the result stays. */
  replace(text: string, metadata: Record<string, unknown>): void;
}

export interface ShellOutput {
  readonly bytes: Buffer;
  readonly missing?:
    | { readonly part: "start" }
    | { readonly part: "middle"; readonly afterLine: number; readonly bytes: number; readonly path: string };
}

type Completed = Extract<ToolAfterEvent, { status: "completed" }>;

const FUSED_MARKER = /^\[then_run:(?:succeeded|failed)\]\n/;
const STATUS_LINE =
  /\n(?:Exited with code (?<exit>-?\d+)|Killed by (?<signal>\w+)|(?<timeout>Timed out) before completion)$/;
const TIMEOUT_ADVICE = /\n\nCommand exceeded timeout of \d+ ms\.[^\n]*$/;
const CUT_NOTICE = /\n\[showing [^\n;]{1,100}; full output saved to ([^\n]{1,4096})\]\s*$/;
const OUTPUT_FILE = /^sh_[0-9a-f]{12}\w*\.out$/;
const LF = 10;

/** Undefined for any other result, a command that is still running, and output that another plugin has rewritten. */
export function shellRunOf(event: ToolAfterEvent): ShellRun | undefined {
  if (event.status !== "completed") return undefined;
  return event.tool === "shell" ? plainRun(event) : fusedRun(event);
}

/** Where the host saves the whole output of this project's commands. */
export const shellDirectory = (ctx: HostContext, dataDirectory: string) =>
  join(dataDirectory, "shell", ctx.location.project.id);

/** All that the command printed, or a head and a tail of `maxBytes` in all. The host soon deletes its file. */
export async function readShellOutput(run: ShellRun, directory: string, maxBytes: number): Promise<ShellOutput> {
  if (!run.truncated) return { bytes: Buffer.from(run.text) };
  const notice = CUT_NOTICE.exec(run.text);
  const path = notice?.[1];
  // A command can print a notice of its own, so the path counts only if it is one of the host's files.
  const isHostFile = path && dirname(resolve(path)) === resolve(directory) && OUTPUT_FILE.test(basename(path));
  const saved = isHostFile ? await readEnds(path, maxBytes).catch(() => undefined) : undefined;
  return saved ?? { bytes: Buffer.from(run.text), missing: { part: "start" } };
}

function plainRun(event: Completed): ShellRun | undefined {
  const { metadata, output } = event.result;
  const command = textField(event.input, "command");
  const printed = textField(output, "output");
  const index = itemsOf(event).findIndex((item) => item.type === "text" && item.text === printed);
  if (command === undefined || printed === undefined || index < 0 || metadata?.status === "running") return undefined;

  const { exit, signal, timeout, truncated } = metadata ?? {};
  const text = timeout === true ? printed.replace(TIMEOUT_ADVICE, "") : printed;
  return {
    command,
    text,
    failed: exit !== 0 || timeout === true || Boolean(signal),
    ending: endingOf({ exit, signal, timeout }),
    truncated: truncated === true,
    replace: (next, added) => replaceItem(event, index, next + printed.slice(text.length), added),
  };
}

function fusedRun(event: Completed): ShellRun | undefined {
  const facts: unknown = event.result.metadata?.thenRun;
  const command = textField(facts, "command");
  const items = itemsOf(event);
  const index = items.findLastIndex((item) => item.type === "text" && FUSED_MARKER.test(item.text));
  const item = items[index];
  if (command === undefined || item?.type !== "text") return undefined;

  const failed = fieldOf(facts, "status") !== "succeeded";
  const marker = item.text.slice(0, item.text.indexOf("\n") + 1);
  const printed = item.text.slice(marker.length);
  const status = failed ? STATUS_LINE.exec(printed) : null;
  const unended = printed.slice(0, status?.index);
  const text = status?.groups?.timeout ? unended.replace(TIMEOUT_ADVICE, "") : unended;
  return {
    command,
    text,
    failed,
    ending: endingOf({ ...status?.groups, exit: fieldOf(facts, "exit") }),
    truncated: fieldOf(facts, "truncated") === true,
    replace: (next, added) => replaceItem(event, index, marker + next + printed.slice(text.length), added),
  };
}

function endingOf({ exit, signal, timeout }: Record<string, unknown>): string {
  if (timeout) return "timed out";
  if (typeof signal === "string") return `killed by ${signal}`;
  return typeof exit === "number" ? `exit ${exit}` : "no exit code";
}

function itemsOf({ result: { content = [] } }: Completed) {
  return typeof content === "string" ? [{ type: "text" as const, text: content }] : content;
}

function replaceItem(event: Completed, index: number, text: string, metadata: Record<string, unknown>): void {
  event.result = {
    ...event.result,
    content: itemsOf(event).with(index, { type: "text", text }),
    metadata: { ...event.result.metadata, ...metadata },
  };
}

async function readEnds(path: string, maxBytes: number): Promise<ShellOutput | undefined> {
  const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const stats = await file.stat();
    if (!stats.isFile()) return undefined;
    const buffer = Buffer.allocUnsafe(Math.min(stats.size, maxBytes));
    if (stats.size <= maxBytes) return { bytes: await fill(file, buffer, 0) };

    // Both ends are cut at a line break. A line that fills a whole half is cut where it must be, and given one.
    const half = Math.floor(maxBytes / 2);
    const head = await fill(file, buffer.subarray(0, half - 1), 0);
    const tail = await fill(file, buffer.subarray(half), stats.size - (maxBytes - half));
    const headBytes = head.lastIndexOf(LF) + 1 || head.length;
    const tailLines = tail.subarray(tail.subarray(0, -1).indexOf(LF) + 1);
    const seam = buffer[headBytes - 1] === LF ? headBytes : buffer.writeUInt8(LF, headBytes);
    const bytes = buffer.subarray(0, seam + tailLines.copy(buffer, seam));
    const afterLine = countLines(bytes.subarray(0, seam));
    return { bytes, missing: { part: "middle", afterLine, bytes: stats.size - headBytes - tailLines.length, path } };
  } finally {
    await file.close();
  }
}

async function fill(file: FileHandle, buffer: Buffer, position: number): Promise<Buffer> {
  const { bytesRead } = await file.read(buffer, 0, buffer.length, position);
  if (bytesRead < buffer.length) throw new Error("The output file shrank while it was read");
  return buffer;
}

function countLines(bytes: Buffer): number {
  let lines = 0;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === LF) lines++;
  return lines;
}
