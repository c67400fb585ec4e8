/** Between what Claude and GPT models count. Four bytes a token is up to 1.9 times too low. */
export const DEFAULT_BYTES_PER_TOKEN = 3;
/** A count outside this range is not of the text that we measured. */
const PLAUSIBLE = { min: 1, max: 8 };
/** After this many expected hits that read nothing, we take it that the provider has no cache. */
const MISSES_FOR_NO_CACHE = 3;

export interface Usage {
  /** The whole request, cached or not. */
  readonly tokens: number;
  readonly read: number;
}

export interface Expectation {
  readonly bytes: number;
  readonly hit: number;
  /** What was booked as saved on the strength of an entry kept for an hour. */
  readonly hourCredit: number;
}

/** Corrects our estimates by the provider's own counts, which arrive a step late and name only the step's message. */
export class Calibration {
  bytesPerToken = DEFAULT_BYTES_PER_TOKEN;
  #count: { bytes: number; tokens: number } | undefined;
  #misses = 0;
  #latest: Expectation | undefined;
  #answered: { messageID: string; expectation: Expectation } | undefined;
  #early: { messageID: string; usage: Usage } | undefined;
  #refuted = 0;

  get seesNoCache(): boolean {
    return this.#misses >= MISSES_FOR_NO_CACHE;
  }

  countedTokens(bytes: number): number | undefined {
    return this.#count && this.#count.tokens + (bytes - this.#count.bytes) / this.bytesPerToken;
  }

  expect(expectation: Expectation): void {
    this.#latest = expectation;
  }

  /** The newest step in history is the answer to the last request. */
  answeredBy(messageID: string | undefined): void {
    const expectation = this.#latest;
    this.#latest = undefined;
    if (!expectation || !messageID || messageID === this.#answered?.messageID) return;
    this.#answered = { messageID, expectation };
    if (this.#early?.messageID === messageID) this.#compare(expectation, this.#early.usage);
  }

  report(messageID: string, usage: Usage): void {
    if (this.#answered?.messageID === messageID) this.#compare(this.#answered.expectation, usage);
    else this.#early = { messageID, usage };
  }

  /** The last count no longer describes the history. */
  forgetCount(): void {
    this.#count = undefined;
    this.#answered = undefined;
  }

  /** The credit that the counts have contradicted since the last call. */
  takeRefutedCredit(): number {
    const credit = this.#refuted;
    this.#refuted = 0;
    return credit;
  }

  #compare({ bytes, hit, hourCredit }: Expectation, { tokens, read }: Usage): void {
    if (tokens <= 0) return;
    this.#count = { bytes, tokens };
    const ratio = bytes / tokens;
    if (ratio < PLAUSIBLE.min || ratio > PLAUSIBLE.max) return;
    this.bytesPerToken = ratio;
    if (read > 0) this.#misses = 0;
    else if (hit > 0) this.#misses += 1;
    if (read < hit / ratio / 2) this.#refuted += hourCredit;
  }
}
