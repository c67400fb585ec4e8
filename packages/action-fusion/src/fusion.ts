import { pathsOf } from "@sol-opencode/shared-core/host/calls";
import { changedFiles } from "@sol-opencode/shared-core/host/changed-files";
import { runShell, SHELL_TOOL } from "@sol-opencode/shared-core/host/run-shell";
import { declinedRequestOf, stepFactOf, storedStepFacts } from "@sol-opencode/shared-core/host/step-facts";
import { resolveToolPath } from "@sol-opencode/shared-core/host/tool-paths";
import type { HostContext, HostEvent, ToolAfterEvent, ToolBeforeEvent } from "@sol-opencode/shared-core/host/types";
import type { Session } from "@sol-opencode/shared-core/runtime/mechanism";
import { FileQueue, fileKey } from "./file-queue.ts";
import { type Outcome, outcomeOf, report, SKIPPED } from "./outcome.ts";
import { Step } from "./step.ts";
import { type Command, thenRunOf, withoutThenRun } from "./then-run.ts";
import { PATIENCE_MS, pause } from "./waiting.ts";

const FIRST_LOOK_MS = 1_000;

/**
 * A fused call takes two turns in the queue of its files: one for the change and one for the command. In between it
 * holds nothing, so the other changes of its step can land.
 */
export class Fusion {
  readonly #ctx: HostContext;
  readonly #queue = new FileQueue();
  readonly #steps = new WeakMap<Session, Map<string, Step>>();
  readonly #unloaded = new AbortController();

  constructor(ctx: HostContext) {
    this.#ctx = ctx;
  }

  async beforeChange(event: ToolBeforeEvent, session: Session): Promise<void> {
    const change = this.#step(session, event.messageID).change(event.id);
    // The host has dropped `then_run` by now, unless another plugin opened the tool's schema.
    const thenRun = thenRunOf(event.input);
    if (thenRun !== "none") {
      change.thenRun = thenRun;
      event.input = withoutThenRun(event.input);
    }

    await this.#queue.hold(pathsOf(event.input).map(this.#keyOf), this.#whileRunning(session, change.settled.signal));
  }

  async afterChange(event: ToolAfterEvent, session: Session): Promise<void> {
    const step = this.#step(session, event.messageID);
    const change = step.change(event.id);
    // The event with the raw input nearly always comes first, so a plain change does not load the history.
    if (change.thenRun === undefined) await this.#readStored(step, event);
    const thenRun = change.thenRun ?? "none";

    const files = event.status === "completed" ? changedFiles(event) : [];
    const keys: string[] = [];
    for (const file of files) {
      const key = this.#keyOf(file.path);
      if (thenRun !== "none" || step.guard.watches(key)) await step.guard.recordChange(key, file);
      keys.push(key);
    }
    step.settle(change);

    if (thenRun === "none") return;
    if (thenRun === "invalid") return report(event, SKIPPED.invalid, undefined);
    report(event, await this.#run(thenRun, keys, step, event, session), thenRun.command);
  }

  observe(event: HostEvent, session: Session): void {
    const declined = declinedRequestOf(event);
    if (declined) for (const step of this.#steps.get(session)?.values() ?? []) step.decline(declined);
    const fact = stepFactOf(event);
    if (!fact) return;
    this.#step(session, fact.step).learn(fact);
    if (fact.kind === "closed") this.#steps.get(session)?.delete(fact.step);
  }

  dispose(): void {
    this.#unloaded.abort();
  }

  async #run(command: Command, keys: string[], step: Step, event: ToolAfterEvent, session: Session): Promise<Outcome> {
    if (event.status === "error") return SKIPPED.changeFailed;
    if (!session.offers(SHELL_TOOL)) return SKIPPED.noShell;
    if (keys.length === 0) return SKIPPED.noFiles;

    const signal = this.#whileRunning(session, step.change(event.id).ended.signal);
    await this.#waitForStep(step, event, signal);
    if (signal.aborted) return SKIPPED.interrupted;
    if (step.declined) return SKIPPED.stepDeclined;
    if (!step.allSettled.aborted) return SKIPPED.stepUnfinished;

    const finished = new AbortController();
    try {
      await this.#queue.hold(keys, AbortSignal.any([signal, finished.signal]));
      const altered = await step.guard.firstAltered(keys);
      if (signal.aborted) return SKIPPED.interrupted;
      if (altered) return SKIPPED.altered(altered);
      const run = await runShell(this.#ctx, command, event, signal);
      await step.guard.accept(keys);
      if (run.kind === "finished") await session.recordFusedStep(event.id);
      return outcomeOf(run);
    } finally {
      finished.abort();
    }
  }

  /** Events end the wait. One can be missed, as in a reload, so stored history is asked too, ever more rarely. */
  async #waitForStep(step: Step, event: ToolAfterEvent, signal: AbortSignal): Promise<void> {
    const over = AbortSignal.any([step.allSettled, signal]);
    for (let waited = 0; waited < PATIENCE_MS && !over.aborted; ) {
      const delay = Math.min(waited + FIRST_LOOK_MS, PATIENCE_MS - waited);
      await pause(delay, over);
      if (!over.aborted) await this.#readStored(step, event);
      waited += delay;
    }
  }

  async #readStored(step: Step, { sessionID, messageID }: ToolAfterEvent): Promise<void> {
    for (const fact of await storedStepFacts(this.#ctx, sessionID, messageID).catch(() => [])) step.learn(fact);
  }

  #step(session: Session, id: string): Step {
    const steps = this.#steps.get(session) ?? new Map<string, Step>();
    const step = steps.get(id) ?? new Step();
    this.#steps.set(session, steps.set(id, step));
    return step;
  }

  #whileRunning(session: Session, ...others: AbortSignal[]): AbortSignal {
    return AbortSignal.any([session.runSignal, this.#unloaded.signal, ...others]);
  }

  readonly #keyOf = (path: string) => fileKey(resolveToolPath(this.#ctx.location.directory, path));
}
