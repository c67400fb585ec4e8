import { applyEdits, createScanner, type Edit, type Node } from "jsonc-parser";

// The library's own `modify` moves or drops the comments next to an item, and reformats the lines around it.

/** Adds an item or a property at the end of an array or object, in the style of those before it. */
export function append(text: string, container: Node, item: string): string {
  const close = endOf(container) - 1;
  const end = text.slice(0, close).trimEnd().length;
  const last = container.children?.at(-1);
  const hasTrailingComma = last !== undefined && commaAfter(text, last) !== undefined;
  const lineBreak = /\r?\n/.exec(text.slice(end, close))?.[0];
  const lastIndent = last && /\n([ \t]*)$/.exec(text.slice(container.offset, last.offset))?.[1];
  const indent = lastIndent ?? indentAt(text, close) + indentUnit(text);
  const gap = lineBreak ? lineBreak + indent : last ? " " : "";
  const appended = text.slice(0, end) + gap + item + (hasTrailingComma ? "," : "") + text.slice(end);
  return last && !hasTrailingComma
    ? applyEdits(appended, [{ offset: endOf(last), length: 0, content: "," }])
    : appended;
}

/** Removes an array's item and one comma, and the item's line if nothing else is on it. */
export function remove(text: string, array: Node, index: number): string {
  const item = array.children?.[index];
  if (!item) return text;
  const previous = array.children?.[index - 1];
  const ownComma = commaAfter(text, item);
  const comma = ownComma ?? (previous && commaAfter(text, previous));
  const isAdjacent = ownComma === endOf(item);
  const edits = [withSpace(text, item.offset, endOf(item) + (isAdjacent ? 1 : 0))];
  if (comma !== undefined && !isAdjacent) edits.push(deletion(comma, comma + 1));
  return applyEdits(text, edits);
}

export const replace = (text: string, { offset, length }: Node, content: string) =>
  applyEdits(text, [{ offset, length, content }]);

function withSpace(text: string, start: number, end: number): Edit {
  const [before = "", lineBreak] = /(\r?\n)?[ \t]*$/.exec(text.slice(0, start)) ?? [];
  const [after = "", nextBreak] = /^[ \t]*(?=(\r?\n)?)/.exec(text.slice(end)) ?? [];
  if (lineBreak && nextBreak) return deletion(start - before.length, end + after.length);
  return before && !lineBreak ? deletion(start - before.length, end) : deletion(start, end + after.length);
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

const endOf = (node: Node) => node.offset + node.length;

const deletion = (start: number, end: number): Edit => ({ offset: start, length: end - start, content: "" });

const indentAt = (text: string, offset: number) =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";

const indentUnit = (text: string) => /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
