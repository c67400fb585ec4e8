import { changesFiles, writtenText } from "@sol-opencode/shared-core/host/calls";
import { appendToResult } from "@sol-opencode/shared-core/host/tools";
import type { ToolAfterEvent } from "@sol-opencode/shared-core/host/types";
import type { Session } from "@sol-opencode/shared-core/runtime/mechanism";

/** A model can take a placeholder for a file's content and write it back. It must hear of that before it goes on. */
export function warnOfCopiedPlaceholder(event: ToolAfterEvent, session: Session): void {
  if (event.status !== "completed" || !changesFiles(event.tool)) return;
  const handles = writtenText(event.input)?.match(/\bobs_[0-9a-f]{24}\b/g) ?? [];
  const handle = handles.find((candidate) => session.archive.has(candidate));
  if (!handle) return;
  appendToResult(
    event,
    `[Warning: the file now holds a placeholder, not the text that it stands for. Get that text with obs_recall {"id":"${handle}"} and correct the file.]`,
  );
}
