import { call } from "@sol-opencode/fake-host";
import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { disk } from "./support/disk.ts";
import { createRig, extendsRequest, problemsOf } from "./support/fake.ts";
import { failingLog, handlesIn, PNG, pageOf, plan, receiptHandlesIn, SUMMARY, source } from "./support/texts.ts";

vi.mock("node:fs/promises", async (real) => (await import("./support/disk.ts")).withFailures(await real()));

/** `SESSIONS=10000 SEED=2 pnpm test promises` looks further. */
const SESSIONS = Number(process.env.SESSIONS ?? 100);
const SEED = Number(process.env.SEED ?? 1);

const MODELS = [
  { id: "claude-a", window: 64_000 },
  { id: "claude-sonnet-5-5", window: 80_000 },
  { id: "chat", protocol: "openai-compatible", window: 64_000 },
];

const often = (weight, arbitrary) => ({ weight, arbitrary });
const rarely = fc.nat(9).map((number) => number === 9);
const calls = fc.array(
  fc.constantFrom("large", "large", "large", "small", "failed", "log", "image", "plan", "advance"),
  { minLength: 1, maxLength: 3 },
);
const turn = fc.record({
  kind: fc.constant("turn"),
  steps: fc.array(fc.record({ calls, steer: rarely, reasoning: fc.boolean() }), { maxLength: 12, size: "max" }),
  image: rarely,
  interrupt: fc.oneof(often(6, fc.constant("never")), often(1, fc.constantFrom("in a step", "in a summary"))),
  summary: fc.oneof(often(6, fc.constant(SUMMARY)), often(1, fc.constantFrom("", { httpStatus: 500 }))),
});
const other = fc.record({
  kind: fc.constantFrom(
    "fork",
    "revert",
    "switch",
    "compact",
    "wait",
    "reload",
    "break the disk",
    "mend the disk",
    "pause",
  ),
  choice: fc.nat(99),
});
const scenario = fc.record({
  options: fc.constantFrom({}, { cacheWriteReadRatio: 2 }, { observationPack: false }, { policy: "published" }),
  actions: fc.array(fc.oneof(often(3, turn), often(2, other)), { minLength: 1, maxLength: 14, size: "max" }),
});

/** Plays a scenario, and checks the promises on every request. */
class Player {
  readonly originals = new Map<string, string>();
  readonly seen = { packs: 0, checkpoints: 0, receipts: 0 };
  readonly tools = new Map();
  /** What the host had stored for each request, before our hook. */
  readonly raw = new WeakMap();
  readonly recalled = new Set<string>();
  count = 0;
  rig = undefined;
  session = undefined;
  /** The last request, unless the user or the host has changed history since. */
  previous = undefined;
  rewrites = 0;
  hasLostRecords = false;

  async start(options) {
    this.rig = await createRig({
      models: MODELS,
      shell: (command) => ({ output: this.originals.get(command.split("# ")[1]), exit: 1 }),
    });
    const { host, load } = this.rig;
    await host.load({
      id: "before",
      setup: async (ctx) => {
        this.listTools = () => ctx.tool.list();
        await ctx.session.hook("context", (event) => void this.raw.set(event, [...event.messages]));
      },
    });
    await load(options);
    await host.load({
      id: "after",
      setup: async (ctx) =>
        void (await ctx.session.hook("context", (event) => void this.raw.set(event.messages, this.raw.get(event)))),
    });
    this.session = await host.session();
  }

  call(kind) {
    const id = `c${this.count++}`;
    if (kind === "plan") return call("update_plan", plan("in_progress", "pending", "pending"), id);
    if (kind === "advance") return call("update_plan", plan("completed", "in_progress", "pending"), id);
    const text = { large: `${source(id, 20_000)} é😀\r\n`, log: `${id}\n${failingLog()}` }[kind] ?? `Result of ${id}`;
    this.originals.set(id, text);
    if (kind === "log") return call("shell", { command: `pytest # ${id}` }, id);
    const image = kind === "image" ? [{ type: "file", uri: PNG, mime: "image/png" }] : [];
    const result = kind === "failed" ? new Error(text) : { content: [{ type: "text", text }, ...image] };
    return { ...call("read", { path: `${id}.ts` }, id), result };
  }

  async turn({ steps, image, interrupt, summary }) {
    const { session } = this;
    const stop = () => session.interrupt().then(() => "Interrupted.");
    session.answerSideRequests((request) => {
      expect(problemsOf(request)).toEqual([]);
      if (request.kind === "compaction") this.previous = undefined;
      if (request.kind === "compaction") return SUMMARY;
      return interrupt === "in a summary" ? stop() : summary;
    });
    const script = steps.map((step) => async (request) => {
      await this.check(request);
      if (step.steer) await session.prompt(`Steer ${this.count++}.`);
      return { reasoning: step.reasoning ? "Hm." : "", calls: step.calls.map((kind) => this.call(kind)) };
    });
    const last = (request) => this.check(request).then(() => (interrupt === "in a step" ? stop() : "Done."));
    await session.run({ text: `Prompt ${this.count++}: "ü" \`\`\``, ...(image && { files: [{ uri: PNG }] }) }, [
      ...script,
      last,
      last,
    ]);
    expect((await session.history()).at(-1).outcome).not.toBe("failed");
  }

  async act({ kind, choice }) {
    const { host } = this.rig;
    if (kind === "wait") host.clock.advance(choice * 60_000);
    else if (kind === "reload") await host.reload();
    else if (kind === "switch") await this.session.switchModel(MODELS[choice % MODELS.length]);
    else if (kind === "pause") await host.rpc("sol-opencode/togglePause", { sessionID: this.session.id });
    else if (kind === "break the disk") disk.failure = "ENOSPC";
    else if (kind === "mend the disk") disk.failure = undefined;
    else if (kind === "fork") await this.fork(choice);
    else await this.changeHistory(kind, choice);
    this.hasLostRecords ||= disk.failure !== undefined;
  }

  async fork(choice) {
    const origin = this.session;
    this.session = await origin.fork();
    if (choice % 2 === 0) await origin.delete();
    this.rewrites = 0;
    this.recalled.clear();
  }

  async changeHistory(kind, choice) {
    const prompts = (await this.session.history()).filter(({ type }) => type === "user");
    if (prompts.length === 0) return;
    this.session.answerSideRequests(SUMMARY);
    await (kind === "revert" ? this.session.revert(prompts[choice % prompts.length].id) : this.session.compact());
    this.previous = undefined;
  }

  async check(request) {
    expect(problemsOf(request)).toEqual([]);
    await this.checkGrowth(request);
    await this.checkHandles(request);

    const history = await this.session.history();
    const { text } = request;
    for (const prompt of history.filter(({ type }) => type === "user"))
      expect(text.includes(prompt.text), prompt.text).toBe(true);
    for (const { id, name, state } of history.flatMap(({ content = [] }) => content)) {
      if (name === "read" && state.status === "completed")
        expect(state.content[0].text === this.originals.get(id)).toBe(true);
    }
    // The hooks build new messages, and leave the host's own as they were.
    const results = this.raw
      .get(request.messages)
      .flatMap(({ content }) => content)
      .filter(({ name, result }) => name === "read" && result?.type === "text");
    for (const { id, result } of results) expect(result.value === this.originals.get(id)).toBe(true);
  }

  async checkGrowth(request) {
    const rewrites = (await this.rig.ledger(this.session)).filter(({ type }) => type === "rewrite").length;
    const isRecorded = rewrites > this.rewrites;
    // A fork that is made while the disk is full cannot inherit a view.
    if (this.previous && !isRecorded && !(this.hasLostRecords && this.previous.sessionID !== request.sessionID)) {
      expect(extendsRequest(this.previous, request), "a rewrite that the ledger lacks").toBe(true);
    }
    this.previous = request;
    this.rewrites = rewrites;
  }

  async checkHandles({ text, results }) {
    for (const handle of [...handlesIn(text), ...receiptHandlesIn(text)]) {
      if (this.recalled.has(handle)) continue;
      const recalled = await this.recall(handle);
      // A receipt may be quoted in a checkpoint, away from its call. Each log starts with its call's id.
      const owner =
        Object.keys(results).find((id) => results[id].includes(handle)) ??
        (handle.startsWith("obs_") ? undefined : recalled.split("\n", 1)[0]);
      if (owner) expect(recalled.replace(/\nExited with code 1$/, "") === this.originals.get(owner)).toBe(true);
      else this.checkFolded(recalled);
      this.seen[handle.startsWith("obs_") ? (owner ? "packs" : "checkpoints") : "receipts"] += 1;
      this.recalled.add(handle);
    }
  }

  checkFolded(steps: string) {
    expect(steps).toMatch(/^=== /);
    for (const [, id] of steps.matchAll(/^=== call read (\w+)$/gm))
      expect(steps.includes(this.originals.get(id))).toBe(true);
  }

  async recall(id: string): Promise<string> {
    const tool = (await this.listTools()).find((candidate) => candidate.id === "obs_recall");
    let whole = "";
    for (let offset = 0; ; ) {
      const { content, metadata } = await tool.execute({ id, offset }, { sessionID: this.session.id });
      expect(metadata.error, content).toBeUndefined();
      whole += pageOf(content);
      if (metadata.eof) return whole;
      offset = metadata.nextOffset;
    }
  }
}

it("keeps its promises through any session", { timeout: SESSIONS * 3000 }, async () => {
  const quiet = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
  const seen = { packs: 0, checkpoints: 0, receipts: 0 };
  const property = fc.asyncProperty(scenario, async ({ options, actions }) => {
    const player = new Player();
    await player.start(options);
    try {
      for (const action of actions) await (action.kind === "turn" ? player.turn(action) : player.act(action));
      const unexpected = quiet.mock.calls
        .flat()
        .filter((warning) => !/Nothing can be archived|A compaction failed/.test(warning));
      expect(unexpected).toEqual([]);
      for (const kind of Object.keys(seen)) seen[kind] += player.seen[kind];
    } finally {
      disk.failure = undefined;
      quiet.mockClear();
      await player.rig.host.stop();
    }
  });
  await fc.assert(property, {
    numRuns: SESSIONS,
    seed: SEED,
    interruptAfterTimeLimit: SESSIONS * 2500,
    markInterruptAsFailure: true,
  });
  // Otherwise the sessions would be too tame to show anything.
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(SESSIONS / 4);
});
