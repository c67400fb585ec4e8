import type { Exclusions } from "@sol-opencode/shared-core/config/exclusions";
import { fenced, oneLine } from "@sol-opencode/shared-core/digest/text";
import { resultText } from "@sol-opencode/shared-core/host/messages";
import type { Call, Entry } from "@sol-opencode/shared-core/transcript/transcript";

/** The results that the user has excluded stay whole when their steps are folded: the newest, up to a budget. */
export function keptCalls(folded: readonly Entry[], exclusions: Exclusions, budget: number): Call[] {
  if (!exclusions.coversAnyCall) return [];
  let left = budget;
  const kept: Call[] = [];
  for (const call of folded.flatMap((entry) => entry.calls).reverse()) {
    if (call.resultBytes > left || !exclusions.coversCall(call.tool, call.input)) continue;
    left -= call.resultBytes;
    kept.unshift(call);
  }
  return kept;
}

export const quoteCall = ({ tool, input, result }: Call) =>
  `${oneLine(`${tool} ${JSON.stringify(input)}`, 200)}\n${fenced(result ? resultText(result) : "")}`;
