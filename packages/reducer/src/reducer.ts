import { sha256 } from "@sol-opencode/shared-core/archive/objects";
import { changesFiles, textField } from "@sol-opencode/shared-core/host/calls";
import {
  readShellOutput,
  type ShellRun,
  shellDirectory,
  shellRunOf,
} from "@sol-opencode/shared-core/host/shell-result";
import type { ToolAfterEvent } from "@sol-opencode/shared-core/host/types";
import type { Part, Services, Session } from "@sol-opencode/shared-core/runtime/mechanism";
import { type Examination, examine, MAX_BYTES } from "./examine.ts";
import { ModelRoute } from "./model/route.ts";
import { pricedFormat } from "./receipt/priced.ts";
import { publishedFormat } from "./receipt/published.ts";
import { type Evidence, RECEIPT_SCHEMA, type ReceiptFormat, type Source } from "./receipt/receipt.ts";
import { Reruns } from "./reruns.ts";
import { selectEvidence } from "./select/select.ts";

const JOURNAL_SCHEMA = "sol-pi-evidence-preserving-reducer/1";
const FORMATS = { priced: pricedFormat, published: publishedFormat };

/** One call's log, on its way to a receipt. */
interface Job extends Extract<Examination, { kind: "reduce" }> {
  readonly run: ShellRun;
  readonly session: Session;
  readonly scale: number;
  journal(kind: "candidate" | "provider_response" | "applied" | "fallback", facts: object): Promise<void>;
}

/** Puts a receipt in the place of a log, before the host stores or sends it. Any failure leaves the result as it was. */
export class Reducer implements Part {
  readonly #services: Services;
  readonly #format: ReceiptFormat;
  readonly #modelRoute: ModelRoute | undefined;
  readonly #reruns = new WeakMap<Session, Reruns>();

  constructor(services: Services) {
    this.#services = services;
    this.#format = FORMATS[services.config.policy];
    this.#modelRoute = ModelRoute.from(services);
  }

  async afterTool(event: ToolAfterEvent, session: Session): Promise<void> {
    const { ctx, dataDirectory, exclusions } = this.#services;
    const reruns = this.#reruns.get(session) ?? new Reruns();
    this.#reruns.set(session, reruns);
    if (event.status === "completed" && changesFiles(event.tool)) reruns.clear();

    const run = shellRunOf(event);
    if (!run || session.paused || !session.offers("evidence_recall")) return;
    // Fusion has taken `then_run` out of the input by now, so its command is checked as a shell call.
    if (exclusions.coversCall(event.tool, event.input) || exclusions.coversCall("shell", { command: run.command }))
      return;

    const journal: Job["journal"] = (kind, facts) => {
      return session.journal({ schema: JOURNAL_SCHEMA, kind, callID: event.id, ...facts });
    };
    try {
      const found = await examine(run, () => readShellOutput(run, shellDirectory(ctx, dataDirectory), MAX_BYTES));
      const failed = found.kind === "reduce" && (run.failed || found.outcome === "masked");
      const scale = reruns.record(`${textField(event.input, "workdir") ?? ""}\0${run.command}`, failed);
      if (found.kind === "leave") return;
      const receiptBytes = await this.#reduce({ ...found, run, session, scale, journal });
      if (receiptBytes === undefined) return;
      await session.recordReceipt({ callID: event.id, hostBytes: Buffer.byteLength(run.text), receiptBytes });
    } catch (error) {
      await journal("fallback", { reason: "reducer-exception" });
      throw error;
    }
  }

  /** Resolves to the size of the receipt, if one was applied. */
  async #reduce(job: Job): Promise<number | undefined> {
    const { run, log, outcome, output, journal } = job;
    const archived = await this.#archive(job);
    if (!archived) return undefined;
    const source = { command: run.command, ending: run.ending, outcome, log, archived, missing: output.missing };
    const facts = { sourceSha256: archived.sha256, sourceBytes: log.bytes };
    await journal("candidate", { ...facts, commandSha256: sha256(run.command), sourceLines: log.lineCount, outcome });

    const routes = [() => this.#askModel(job, source), () => this.#select(job)];
    for (const route of routes) {
      const evidence = await route();
      if (!evidence) continue;
      const text = this.#format.render({ ...source, evidence });
      const receiptBytes = Buffer.byteLength(text);
      if (receiptBytes >= log.bytes * this.#format.maxShare) {
        await journal("fallback", { ...facts, reason: "receipt-not-smaller", receiptBytes });
        continue;
      }
      const { quotes, uncertain, model } = evidence;
      const applied = { ...facts, receiptSha256: sha256(text), receiptBytes, evidenceCount: quotes.length, uncertain };
      run.replace(text, { evidencePreservingReducer: { schema: RECEIPT_SCHEMA, ...applied } });
      await journal("applied", { ...applied, route: model ? "model" : "deterministic" });
      return receiptBytes;
    }
    return undefined;
  }

  async #archive({ session, output, journal }: Job): Promise<Source["archived"] | undefined> {
    try {
      return await session.archive.saveLog(output.bytes);
    } catch (error) {
      this.#services.failed(error);
      await journal("fallback", { reason: "archive-refused", sourceBytes: output.bytes.length });
      return undefined;
    }
  }

  async #askModel({ log, output, session, scale, journal }: Job, source: Source): Promise<Evidence | undefined> {
    // A rerun needs more than the first receipt showed, which a dozen quotes cannot promise.
    if (!this.#modelRoute || scale > 1) return undefined;
    const sourceSha256 = source.archived.sha256;
    const chosen = await this.#modelRoute.choose({ ...source, log }, output.bytes, session, (model, answer) => {
      const response = { responseSha256: sha256(answer), responseBytes: Buffer.byteLength(answer) };
      return journal("provider_response", { sourceSha256, provider: model.providerID, model: model.id, ...response });
    });
    if (!("reason" in chosen)) return chosen;
    await journal("fallback", { sourceSha256, reason: chosen.reason });
    return undefined;
  }

  #select({ log, outcome, intent, scale }: Job): Evidence {
    return selectEvidence(log, outcome, { scale, edges: intent.edges, quoteOverhead: this.#format.quoteOverhead });
  }
}
