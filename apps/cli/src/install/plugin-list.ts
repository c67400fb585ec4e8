import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { append, remove, replace } from "./jsonc-edits.ts";

const KEY = "plugins";
/** OpenCode 2 still loads what is listed under OpenCode 1's key. */
const OLD_KEY = "plugin";

/** An item of the list: `"spec"`, `{ "package": "spec", "options": {} }` or `["spec", {}]`. */
export interface Entry {
  readonly spec: string;
  readonly options: unknown;
  readonly list: Node;
  readonly index: number;
  readonly specNode: Node;
}

/** Throws if the text is not a configuration that can be edited. */
export function entriesOf(text: string): Entry[] {
  const root = parseObject(text);
  const lists = [listOf(root, OLD_KEY), listOf(root, KEY)].filter((list) => list !== undefined);
  return lists.flatMap((list) => (list.children ?? []).flatMap((item, index) => entryOf(item, list, index)));
}

export function addEntry(text: string, spec: string): string {
  const root = parseObject(text);
  const list = listOf(root, KEY);
  if (list) return append(text, list, JSON.stringify(spec));
  const property = `"${KEY}": [${JSON.stringify(spec)}]`;
  if (root) return append(text, root, property);
  // Nothing but comments and space so far.
  const lineBreak = /\r?\n/.exec(text)?.[0] ?? "\n";
  const start = text.trim() === "" || text.endsWith("\n") ? text : text + lineBreak;
  return start + ["{", `  ${property}`, "}", ""].join(lineBreak);
}

/** Removes every entry that has one of these specs. */
export function removeEntries(text: string, unwanted: readonly Pick<Entry, "spec">[]): string {
  const entry = entriesOf(text).find(({ spec }) => unwanted.some((other) => other.spec === spec));
  return entry ? removeEntries(remove(text, entry.list, entry.index), unwanted) : text;
}

export const repointEntry = (text: string, { specNode }: Entry, spec: string) =>
  replace(text, specNode, JSON.stringify(spec));

function parseObject(text: string): Node | undefined {
  const errors: ParseError[] = [];
  // A space in place of a byte order mark keeps every offset.
  const root = parseTree(text.replace(/^\uFEFF/, " "), errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) {
    const line = text.slice(0, error.offset).split("\n").length;
    throw new Error(`line ${line} is not valid JSON (${printParseErrorCode(error.error)})`);
  }
  if (root && root.type !== "object") throw new Error("it must hold one JSON object");
  return root;
}

function listOf(root: Node | undefined, key: string): Node | undefined {
  const list = root && propertyOf(root, key);
  if (list && list.type !== "array") throw new Error(`"${key}" must be a list`);
  return list;
}

function entryOf(item: Node, list: Node, index: number): Entry[] {
  const parts = item.type === "object" ? [propertyOf(item, "package"), propertyOf(item, "options")] : item.children;
  const [specNode, options] = parts ?? [item];
  if (specNode?.type !== "string") return [];
  return [{ spec: specNode.value, options: options && getNodeValue(options), list, index, specNode }];
}

/** Of a repeated key, the last counts. */
const propertyOf = (object: Node, key: string) =>
  object.children?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
