import type { Outcome } from "../log/outcome.ts";
import type { Log } from "../log/scan.ts";

/** The first line of every receipt. ObservationPack knows a receipt by it, and leaves it whole. */
export const RECEIPT_MARKER = "sol_pi_evidence_receipt_v1";
export const RECEIPT_SCHEMA = "sol-pi-evidence-receipt/1";

export const QUOTE_KINDS = ["fatal", "failure", "warning", "target", "summary"] as const;
export type QuoteKind = (typeof QUOTE_KINDS)[number];

export interface Quote {
  readonly kind: QuoteKind;
  /** Where the quote starts in the archived log. */
  readonly line: number;
  readonly text: string;
  /** Characters cut from the end of a long line. */
  readonly cut: number;
  /** Hidden lines that differ from this one in their numbers at most. */
  readonly alike: number;
  /** Nothing but blank lines lies between the previous quote and this one. */
  readonly follows: boolean;
}

/** What a route found in a log. */
export interface Evidence {
  readonly quotes: readonly Quote[];
  /** Counts of lines whose text no quote shows. */
  readonly leftOut: { readonly failures: number; readonly warnings: number };
  readonly uncertain: boolean;
  /** The model that chose the quotes, if one did. */
  readonly model?: { readonly providerID: string; readonly id: string };
}

export interface Receipt {
  readonly command: string;
  /** How the command ended, such as "exit 2". */
  readonly ending: string;
  readonly outcome: Outcome;
  readonly log: Pick<Log, "bytes" | "lineCount" | "skipped">;
  readonly archived: { readonly sha256: string; readonly handle: string };
  /** Says what part of the output never reached the archive, if any. */
  readonly incomplete: string | undefined;
  readonly evidence: Evidence;
}

export interface ReceiptFormat {
  /** Bytes that the format adds to each quote. */
  readonly quoteOverhead: number;
  render(receipt: Receipt): string;
}

/** What the reader must know beyond the quotes, in either format. */
export function notesOf({ outcome, log, incomplete, evidence }: Receipt): string[] {
  const { failures, warnings } = evidence.leftOut;
  const leftOut = [failures > 0 && counted(failures, "error line"), warnings > 0 && counted(warnings, "warning line")];
  return [
    outcome === "masked" && "The exit code is 0, but the text reports failures: do not take this for a pass.",
    outcome === "unexplained" && !evidence.model && "No cause was recognised, so the end of the log is shown.",
    leftOut.some(Boolean) && `Not shown: ${leftOut.filter(Boolean).join(", ")}.`,
    log.skipped && `Lines ${log.skipped.from}-${log.skipped.to} are archived but were not scanned.`,
    incomplete,
  ].filter((note) => typeof note === "string");
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
