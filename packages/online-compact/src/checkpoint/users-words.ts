import type { Archive } from "@sol-opencode/shared-core/archive/archive";
import { fenced, oneLine } from "@sol-opencode/shared-core/digest/text";
import { attachmentsOf, isUsersOwn, textOf } from "@sol-opencode/shared-core/host/messages";
import type { Situation } from "@sol-opencode/shared-core/planner/offers";
import type { Entry } from "@sol-opencode/shared-core/transcript/transcript";

/** The share of the window that the user's words may take before the longest are cut. */
const WORDS_SHARE = 0.1;
const ASSUMED_WINDOW = 200_000;
/** No message is cut to less than this, however many there are. */
const MIN_CHARS = 600;

export const isPrompt = (entry: Entry) => entry.kind === "user" && entry.messages.every(isUsersOwn);

export const wordsBudget = ({ window = ASSUMED_WINDOW, tariff }: Situation) =>
  WORDS_SHARE * window * tariff.bytesPerToken;

/** Each prompt, verbatim. One that has to be cut is archived first. */
export async function quotePrompts(
  prompts: readonly Entry[],
  budget: number,
  attached: readonly string[],
  archive: Archive,
) {
  const texts = prompts.map((entry) => entry.messages.map(textOf).join("\n"));
  const limit = lengthLimit(
    texts.map((text) => text.length),
    budget,
  );
  const long = texts.filter((text) => text.length > limit);
  const handles = await archive.save(long.map((text) => ({ kind: "prompt", text })));
  return prompts.map((entry, index) => {
    const text = texts[index] ?? "";
    const quote =
      text.length > limit ? cutShort(text, limit, handles[long.indexOf(text)]) : fenced(text.toWellFormed());
    const names = entry.messages.flatMap(attachmentsOf).map((part) => oneLine(part.filename ?? "unnamed", 120));
    if (names.length === 0) return quote;
    return `${quote}\n(${attached.includes(entry.key) ? "Attached below" : "Attachments left out"}: ${JSON.stringify(names)})`;
  });
}

/** The greatest length at which all of them fit in the budget, so that only the longest are cut. */
function lengthLimit(lengths: readonly number[], budget: number): number {
  let left = budget;
  for (const [index, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (lengths.length - index));
    if (length > share) return Math.max(MIN_CHARS, share);
    left -= length;
  }
  return Number.POSITIVE_INFINITY;
}

function cutShort(text: string, limit: number, handle: string | undefined): string {
  const half = Math.floor(limit / 2);
  const gap = `[${text.length - 2 * half} characters are left out here. The whole message: obs_recall id=${handle}]`;
  return [fenced(text.slice(0, half).toWellFormed()), gap, fenced(text.slice(-half).toWellFormed())].join("\n");
}
