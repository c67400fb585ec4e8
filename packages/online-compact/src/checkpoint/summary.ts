import type { Summarise } from "@sol-opencode/shared-core/planner/offers";

export const SUMMARY_MAX_TOKENS = 4096;
/** What a summary is expected to come to. */
export const SUMMARY_BYTES = 6000;
/** Several times what the token cap allows, for a provider that ignores it. */
const MAX_CHARS = 40_000;
const MIN_WORDS = 3;

const PROMPT = `Pause the task and write a handover note. It will replace the conversation above, and you will carry on from it. Answer in plain text and call no tools. Cover, under short headings:
- the objective, and every requirement and constraint
- decisions made, with their reasons, and approaches that failed
- finished work and the files changed
- commands run to verify it, and their outcomes
- the current state, open problems and remaining work
Give paths, identifiers and error messages exactly. Fold in any earlier checkpoint. The user's own messages are kept, so do not copy them out. Stay under 900 words.`;

export async function writeSummary(summarise: Summarise): Promise<string> {
  const summary = (await summarise(PROMPT, SUMMARY_MAX_TOKENS)).trim().toWellFormed();
  const words = new Set(
    Array.from(
      new Intl.Segmenter(undefined, { granularity: "word" }).segment(summary.slice(0, 2000)),
      (part) => part.isWordLike && part.segment,
    ),
  );
  words.delete(false);
  if (words.size < MIN_WORDS) throw new Error("the model's answer was not a summary");
  if (summary.length > MAX_CHARS) throw new Error(`the model's summary was longer than ${MAX_CHARS} characters`);
  return summary;
}
