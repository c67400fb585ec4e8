import { createFakeHost, type FakeHost, type FakeSession, type ModelRequest } from "@sol-opencode/fake-host";
import type { Config } from "@sol-opencode/shared-core/config/schema";
import { HOST_SUMMARY_BYTES } from "@sol-opencode/shared-core/host/compaction";
import { readLedger } from "@sol-opencode/shared-core/ledger/report";
import type { Row } from "@sol-opencode/shared-core/ledger/rows";
import { Store } from "@sol-opencode/shared-core/store/store";
import { register } from "sol-opencode";
import type { ReplayModel } from "./models.ts";
import type { RecordedStep, Recording } from "./recording.ts";

const SUMMARY = "A summary of the usual size. ".repeat(HOST_SUMMARY_BYTES).slice(0, HOST_SUMMARY_BYTES);
/** The size of fake-host's own tool definitions. */
const FAKE_TOOL_BYTES = 1400;

/** A request that the session itself would have paid for. */
export type Billed = Pick<ModelRequest, "kind" | "model" | "usage" | "dollars">;

export interface Replay {
  readonly requests: readonly Billed[];
  readonly ledger: readonly Row[];
}

/** Plays a past session on fake-host: with the real plugin if there is a `config`, and else without. */
export async function replay(recording: Recording, models: readonly ReplayModel[], config?: Config): Promise<Replay> {
  const system = ["x".repeat(Math.max(1, recording.fixedBytes - FAKE_TOOL_BYTES)), "x", "x", "x"];
  const host = await createFakeHost({ models, system });
  try {
    if (config) {
      // The reducer's own model is never called here, so its deterministic route stands in.
      const { evidencePreservingReducerProvider: _, evidencePreservingReducerModel: __, ...options } = config;
      const environment = { dataDirectory: host.dataDirectory, now: host.clock.now };
      await host.load({ id: "sol-opencode", setup: (ctx) => register(ctx, options, environment) });
    }
    const session = await host.session({ agent: recording.agent });
    session.answerSideRequests(SUMMARY);
    const requests = await play(host, session, recording.steps);
    const { rows } = await readLedger(await Store.open(host.dataDirectory), session.id);
    return {
      requests: requests.map(({ kind, model, usage, dollars }) => ({ kind, model, usage, dollars })),
      ledger: rows,
    };
  } finally {
    await host.stop();
  }
}

async function play(host: FakeHost, session: FakeSession, steps: readonly RecordedStep[]) {
  let next = 0;
  let firstOwn = 0;
  let end = 0;

  async function prepare({ time, model }: RecordedStep) {
    host.clock.set(next === 0 ? time : Math.max(time, host.clock.now()));
    await session.switchModel(model);
  }

  async function answer() {
    const [step, following] = [steps[next], steps[++next]];
    if (!step) return "The recording ends here.";
    end = host.requests.length;
    if (step.isInherited) firstOwn = end;
    // After calls the run goes on, so what the user said next arrives as a steer.
    if (following && step.answer.calls.length > 0) {
      await prepare(following);
      for (const text of following.prompts) await session.prompt(text);
    }
    return step.answer;
  }

  for (let step = steps[next]; step; step = steps[next]) {
    const before = next;
    if (step.followsManualCompaction) await session.compact();
    await prepare(step);
    await session.run(step.prompts.join("\n\n") || "Continue.", Array(steps.length + 1).fill(answer));
    if (next === before) throw new Error(`the replay stopped at step ${next + 1}`);
  }
  return host.requests.slice(firstOwn, end);
}
