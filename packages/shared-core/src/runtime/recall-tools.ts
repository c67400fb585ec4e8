import { recall } from "../archive/recall.ts";
import type { RecallTool } from "../archive/tool-names.ts";
import { fieldOf, textField } from "../host/calls.ts";
import type { ToolSpec } from "../host/tools.ts";
import type { LiveSession } from "./live-session.ts";

const SELECTORS = {
  pattern: { type: "string" },
  lines: { type: "string" },
  offset: { type: "integer" },
} as const;

export const RECALL_SPECS: Readonly<Record<RecallTool, ToolSpec<LiveSession>>> = {
  obs_recall: recallTool(
    "obs_recall",
    "id",
    "Get archived text by id, with a regex pattern, lines (10-40) or byte offset. A pattern alone searches it all.",
    [],
  ),
  evidence_recall: recallTool(
    "evidence_recall",
    "source_sha256",
    "Get a receipt's log, by regex pattern, lines or byte offset.",
    ["source_sha256"],
  ),
};

function recallTool(
  name: RecallTool,
  handleKey: string,
  description: string,
  required: string[],
): ToolSpec<LiveSession> {
  const properties = { [handleKey]: { type: "string" }, ...SELECTORS };
  return {
    name,
    description,
    input: { type: "object", properties, ...(required.length > 0 && { required }), additionalProperties: false },
    async run(input, session) {
      const offset = fieldOf(input, "offset");
      const handle = textField(input, handleKey)?.trim();
      const reply = await recall(session.archive, {
        tool: name,
        handle,
        offset: typeof offset === "number" ? offset : undefined,
        pattern: textField(input, "pattern"),
        lines: textField(input, "lines"),
      });
      const known = handle && session.archive.has(handle) ? handle : undefined;
      await session.record({ type: "recall", tool: name, handle: known, bytes: Buffer.byteLength(reply.content) });
      return reply;
    },
  };
}
