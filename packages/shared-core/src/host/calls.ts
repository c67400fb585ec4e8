/** A field of a call's raw input, which a model may have written as anything. */
export function fieldOf(input: unknown, key: string): unknown {
  return typeof input === "object" && input !== null ? Reflect.get(input, key) : undefined;
}

export function textField(input: unknown, key: string): string | undefined {
  const value = fieldOf(input, key);
  return typeof value === "string" ? value : undefined;
}

/** The strings among an input's own fields. */
export const textsOf = (input: unknown) => Object.values(Object(input)).filter((value) => typeof value === "string");

/** The command of a shell call, or the one fused to a file change. */
export const commandOf = (input: unknown) =>
  textField(input, "command") ?? textField(fieldOf(input, "then_run"), "command");

/** The files or folders that a built-in tool's input names. */
export function pathsOf(input: unknown): string[] {
  const path = textField(input, "path");
  if (path !== undefined) return [path];
  const headers = textField(input, "patchText")?.match(/(?<=^\*\*\* (?:(?:Add|Update|Delete) File|Move to): ).+/gm);
  return headers?.map((header) => header.trim()) ?? [];
}

export const changesFiles = (tool: string) => tool === "edit" || tool === "write" || tool === "patch";

/** The text that a file-changing call puts into files. */
export const writtenText = (input: unknown) =>
  textField(input, "content") ??
  textField(input, "newString") ??
  textField(input, "patchText")
    ?.match(/(?<=^\+).*/gm)
    ?.join("\n");
