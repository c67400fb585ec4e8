import { observationHandle } from "@sol-opencode/shared-core/archive/items";
import { sha256 } from "@sol-opencode/shared-core/archive/objects";
import { isRecallTool } from "@sol-opencode/shared-core/archive/tool-names";
import type { Exclusions } from "@sol-opencode/shared-core/config/exclusions";
import { isPlainText, resultText } from "@sol-opencode/shared-core/host/messages";
import type { Packer, PackOffer } from "@sol-opencode/shared-core/planner/offers";
import type { Session } from "@sol-opencode/shared-core/runtime/mechanism";
import { type Call, type Entry, sendCounts } from "@sol-opencode/shared-core/transcript/transcript";

const WHOLE_SENDS = 2;
const RECEIPT = /^sol_pi_evidence_receipt_v1$/m;
const SAMPLE_HANDLE = observationHandle(sha256(""));

export interface Observation {
  readonly call: Call;
  readonly text: string;
  readonly handle: string;
}

/** How one policy packs. */
export interface PackRules {
  /** A result must be larger than this. */
  readonly minBytes: number;
  placeholder(observation: Observation): string;
  /** Gives the chance that the model will come back for the result of a call, in the step at an index. */
  risks(entries: readonly Entry[]): (call: Call, entry: number) => number;
}

export function createPacker(rules: PackRules, exclusions: Exclusions): Packer {
  // Each result is read once. Only the size of its saving is kept, never its text.
  const savings = new WeakMap<Session, Map<string, number>>();

  function measure(call: Call): number {
    if (!call.result || !isPlainText(call.result) || isRecallTool(call.tool)) return 0;
    const text = resultText(call.result);
    const bytes = Buffer.byteLength(text);
    // A lone surrogate would not survive the archive exactly.
    if (bytes <= rules.minBytes || RECEIPT.test(text) || !text.isWellFormed()) return 0;
    if (exclusions.coversCall(call.tool, call.input)) return 0;
    return bytes - Buffer.byteLength(rules.placeholder({ call, text, handle: SAMPLE_HANDLE }));
  }

  return {
    offer({ projection: { entries }, packs }, session) {
      const known = savings.get(session);
      const measured = new Map<string, number>();
      savings.set(session, measured);
      const riskOf = rules.risks(entries);
      const offers: PackOffer[] = [];
      for (const [entry, sends] of sendCounts(entries).entries()) {
        const step = entries[entry];
        for (const call of step?.kind === "step" && sends >= WHOLE_SENDS ? step.calls : []) {
          if (call.resultBytes <= rules.minBytes || packs.has(call.key)) continue;
          const identity = `${call.key} ${call.resultBytes}`;
          const savedBytes = known?.get(identity) ?? measure(call);
          measured.set(identity, savedBytes);
          if (savedBytes > 0)
            offers.push({ entry, call, savedBytes, carried: sends - WHOLE_SENDS + 1, risk: riskOf(call, entry) });
        }
      }
      return offers;
    },

    async pack(offers, session) {
      const observations = offers.flatMap(({ call }) => (call.result ? [observe(call, resultText(call.result))] : []));
      await session.archive.save(observations.map(({ text, handle }) => ({ kind: "result", text, handle })));
      return observations.map((observation) => {
        const { key, resultBytes: bytes } = observation.call;
        return { type: "pack", key, bytes, placeholder: rules.placeholder(observation) };
      });
    },
  };
}

function observe(call: Call, text: string): Observation {
  return { call, text, handle: observationHandle(sha256([call.tool, call.id, sha256(text)].join("\0"))) };
}
