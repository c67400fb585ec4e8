const TYPES = { Add: "add", Update: "update", Delete: "delete" } as const;

/** The sections of OpenCode's own patch format. */
export function parsePatch(patchText: string) {
  const [, ...sections] = patchText.replace(/\n\*\*\* End Patch\s*$/, "").split(/\n(?=\*\*\* \w+ File: )/);
  if (sections.length === 0) throw new Error("The patch names no file");
  return sections.map((section) => {
    const [header = "", ...lines] = section.split("\n");
    const type = Object.entries(TYPES).find(([word]) => header.startsWith(`*** ${word} `))?.[1];
    if (!type || lines[0]?.startsWith("*** Move"))
      throw new Error(`fake-host does not implement this section: ${header}`);
    return { type, path: header.slice(header.indexOf(": ") + 2), lines };
  });
}

export function applyHunks(original: string, lines: readonly string[]): string {
  const hunks = `\n${lines.join("\n")}`.split(/\n@@.*/).filter(Boolean);
  return hunks.reduce((text, hunk) => {
    const side = (pattern: RegExp) => (hunk.match(pattern) ?? []).map((line) => `${line.slice(1)}\n`).join("");
    const [before, after] = [side(/^[ -].*/gm), side(/^[ +].*/gm)];
    if (!text.includes(before)) throw new Error(`Failed to find the expected lines:\n${before}`);
    return before === "" ? text + after : text.replace(before, () => after);
  }, original);
}
