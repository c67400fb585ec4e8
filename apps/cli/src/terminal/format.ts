import prettyBytes from "pretty-bytes";
import type { Span } from "./text.ts";

const formatter = (options: Intl.NumberFormatOptions) =>
  new Intl.NumberFormat("en-US", { signDisplay: "negative", ...options }).format;

const cents = formatter({ style: "currency", currency: "USD" });
const fractionsOfCents = formatter({ style: "currency", currency: "USD", maximumFractionDigits: 4 });

export const dollars = (amount: number) => (Math.abs(amount) < 0.01 ? fractionsOfCents(amount) : cents(amount));

export const count = formatter({ maximumFractionDigits: 0 });

/** 1234567 is "1.23M". */
export const compact = formatter({ notation: "compact", maximumSignificantDigits: 3 });

export const tokens = (amount: number) => `${compact(Math.round(amount))} tokens`;

/** 0.25 is "25%". */
export const percent = formatter({ style: "percent", maximumFractionDigits: 1 });

export const bytes = (size: number) => prettyBytes(size, { binary: true });

export const plural = (amount: number, noun: string) => `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/** The local date, as 2026-01-31. */
export const day = (time: number) => new Date(time).toLocaleDateString("sv-SE");

/** A loss shows as a loss. */
export const saving = (amount: number, format: (amount: number) => string): Span => ({
  text: format(amount),
  tone: amount > 0 ? "good" : amount < 0 ? "bad" : "muted",
});
