import type { ToolError } from "../types.ts";

export const tagged = (_tag: string, message: string) => Object.assign(new Error(message), { _tag });

export const tagOf = (error: unknown) => (error instanceof Error && "_tag" in error ? error._tag : undefined);

export const toolError = (message: string, cause?: unknown) =>
  Object.assign(tagged("Tool.Error", message), { error: cause }) as ToolError;

export function asToolError(thrown: unknown): ToolError {
  if (tagOf(thrown) === "Tool.Error") return thrown as ToolError;
  return toolError(thrown instanceof Error ? thrown.message : String(thrown));
}

/** The text of a permission error comes from its cause, so a hook cannot add to it. */
export function storedError({ message, error: cause }: ToolError) {
  const isPermission = cause instanceof Error && String(tagOf(cause)).startsWith("Permission.");
  return isPermission ? { type: "permission.rejected", message: cause.message } : { type: "tool.execution", message };
}
