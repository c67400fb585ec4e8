import { InvalidArgumentError, Option } from "@commander-js/extra-typings";

export const jsonOption = () => new Option("--json", "print JSON in place of text");

export const htmlOption = () => new Option("--html <file>", "also write a self-contained page with charts");

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Expected a whole number above 0.");
  return Number(text);
}
