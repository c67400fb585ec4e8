import { bodyOf, type Line, type Log, stampLength } from "../log/scan.ts";
import type { Shape } from "../log/shapes.ts";
import type { Quote, QuoteKind } from "../receipt/receipt.ts";

const LINE_CHARS = 320;
const KEY_LINE_CHARS = 700;
/** A line this short, such as a closing brace, means something only in its place, so its repeats are not folded. */
const SHORT_CHARS = 12;
const GAP_BYTES = 14;
const KINDS: Partial<Record<Shape["role"], QuoteKind>> = {
  failure: "failure",
  error: "failure",
  verdict: "fatal",
  total: "summary",
  warning: "warning",
};

/** The lines chosen so far, and what they will cost in the receipt. */
export class Picks {
  bytes = 0;
  readonly #log: Log;
  readonly #quoteOverhead: number;
  readonly #picked = new Map<number, { line: Line; text: string; cut: Quote["cut"] }>();
  readonly #bodies = new Set<string>();
  readonly #perShape = new Map<Shape, number>();

  constructor(log: Log, quoteOverhead: number) {
    this.#log = log;
    this.#quoteOverhead = quoteOverhead;
  }

  /**
   * Takes the line if the total stays within `limit`, and says whether its text is now shown. A `key` line is cut
   * later than others, and `again` takes a line whose text is shown elsewhere.
   */
  take(index: number, limit: number, { key = false, again = false } = {}): boolean {
    const line = this.#log.lines[index];
    if (!line) return false;
    const body = bodyOf(line);
    if (this.#picked.has(index) || (!again && body.length > SHORT_CHARS && this.#bodies.has(body))) return true;

    const whole = this.#log.stamped ? line.text.slice(stampLength(line.text)) : line.text;
    const text = headOf(whole, key ? KEY_LINE_CHARS : LINE_CHARS);
    const neighbours = Number(this.#picked.has(index - 1)) + Number(this.#picked.has(index + 1));
    const marks = GAP_BYTES * (1 - neighbours + (text === whole ? 0 : 2) + (isCounted(line.shape) ? 1 : 0));
    const cost = Buffer.byteLength(text) + this.#quoteOverhead + marks;
    if (this.bytes + cost > limit) return false;

    this.bytes += cost;
    this.#picked.set(index, { line, text, cut: { before: 0, after: whole.length - text.length } });
    this.#bodies.add(body);
    this.#perShape.set(line.shape, this.shownOf(line.shape) + 1);
    return true;
  }

  shownOf(shape: Shape | undefined): number {
    return (shape && this.#perShape.get(shape)) ?? 0;
  }

  /** Whether the line, or one with the same words, is shown. */
  shows(line: Line): boolean {
    return this.#perShape.has(line.shape) && this.#bodies.has(bodyOf(line));
  }

  quotes(): Quote[] {
    const counted = new Set<Shape>();
    return [...this.#picked]
      .sort(([a], [b]) => a - b)
      .map(([index, { line, text, cut }]) => {
        const { shape } = line;
        const alike = isCounted(shape) && !counted.has(shape) ? shape.count - this.shownOf(shape) : 0;
        counted.add(shape);
        const follows = this.#picked.has(index - 1);
        return { kind: KINDS[shape.role] ?? "target", line: line.number, text, cut, alike, follows };
      });
  }
}

function isCounted({ role, count }: Shape): boolean {
  return count > 1 && (role === "failure" || role === "error" || role === "warning");
}

function headOf(text: string, chars: number): string {
  if (text.length <= chars) return text;
  const head = text.slice(0, chars);
  return head.isWellFormed() ? head : head.slice(0, -1);
}
