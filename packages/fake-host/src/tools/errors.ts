import type { ToolError } from "../types.ts";

export const tagged = (_tag: string, message: string) => Object.assign(new Error(message), { _tag });

export const tagOf = (error: unknown) => (error instanceof Error && "_tag" in error ? error._tag : undefined);

export const toolError = (message: string, cause?: unknown) =>
  Object.assign(tagged("Tool.Error", message), { error: cause }) as ToolError;

export function asToolError(thrown: unknown): ToolError {
  if (tagOf(thrown) === "Tool.Error") return thrown as ToolError;
  return toolError(thrown instanceof Error ? thrown.message : String(thrown), thrown);
}

/** An error with a cause takes its text from that, so a hook cannot add to it. */
export function storedError({ message, error: cause }: ToolError) {
  if (!(cause instanceof Error)) return { type: "tool.execution", message };
  return {
    type: String(tagOf(cause)).startsWith("Permission.") ? "permission.rejected" : "unknown",
    message: cause.message,
  };
}
