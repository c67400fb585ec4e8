import { TOOLS, TROUBLE_WORDS } from "../tools.ts";

/** What a line does in a log. The first role whose pattern matches wins. */
const ROLES = [
  "passed", // one test that passed, whose name may well contain "error"
  "verdict", // says that the run failed, but not why
  "total",
  "failure", // a known tool names a failed test or a diagnostic
  "heading", // starts a step
  "noise",
  "library", // a stack frame outside the project
  "warning",
  "error", // reads like an error, though a passing test may have printed it
  "detail", // a location, an expected value, a line of a diff
] as const;

export type Role = (typeof ROLES)[number];
/** A `suspect` line only has a word of trouble in it. */
export type LineRole = Role | "suspect" | "plain";

/** Patterns see no more of a line than this, which bounds their work. */
export const MATCHED_CHARS = 500;

const AMBIGUOUS = Object.values(TOOLS).flatMap((tool) => tool.ambiguous ?? []);
const MATCHERS = ROLES.map((role) => ({ role, ...compile(role) }));
const TROUBLE = new RegExp(`(?<![\\w./-])(?:${TROUBLE_WORDS})(?![\\w/=-]|\\.\\w)`, "i");
const HAS_WORD = /[\p{L}\p{N}]/u;
const NAMED_FAILURES = patternsOf("failure");

export function roleOf(body: string): LineRole {
  if (!HAS_WORD.test(body)) return "noise";
  for (const { role, atStart, anywhere } of MATCHERS) {
    if (atStart.test(body) || anywhere?.test(body)) return role;
  }
  return TROUBLE.test(body) ? "suspect" : "plain";
}

/** The test that a failure line names, less its file, suite and duration, and which way of reporting it this is. */
export function testNameOf(body: string): { name: string; style: number } | undefined {
  const style = NAMED_FAILURES.findIndex((pattern) => pattern.test(body));
  const captured = NAMED_FAILURES[style]?.exec(body)?.[1];
  const name = captured
    ?.replace(/ (?:- .*|[([]?[\d.]+ ?m?s[)\]]?)$/, "")
    .split(/::| [>›] |\.(?=test)/)
    .at(-1);
  return name ? { name, style } : undefined;
}

/** Whether a failure line is of a form that a passing run may print too. */
export function isAmbiguous(body: string): boolean {
  return AMBIGUOUS.some((pattern) => pattern.test(body));
}

/** Where the first word of trouble is, or -1. */
export function troubleAt(text: string): number {
  return text.search(TROUBLE);
}

function patternsOf(role: Role): RegExp[] {
  const own = Object.values(TOOLS).flatMap((tool) => tool[role] ?? []);
  return role === "failure" ? [...own, ...AMBIGUOUS] : own;
}

/** Anchored patterns get a regular expression of their own, so that the engine tries them at one position only. */
function compile(role: Role) {
  const sources = patternsOf(role).map((pattern) => pattern.source);
  const anchored = sources.filter((source) => source.startsWith("^")).map((source) => source.slice(1));
  const floating = sources.filter((source) => !source.startsWith("^"));
  return {
    atStart: new RegExp(`^(?:${anchored.join("|")})`),
    anywhere: floating.length > 0 ? new RegExp(floating.join("|")) : undefined,
  };
}
