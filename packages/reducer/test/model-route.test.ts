import { expect, it, onTestFinished, vi } from "vitest";
import { RECEIPT, repeat, start } from "./support.ts";

const ERROR = "E   assert 110 == 90";
const LOG = `${repeat(300, (n) => `tests/test_a.py::test_${n} PASSED`)}\n${ERROR}\n=== 1 failed in 1s ===\n`;
const MODELS = [
  { providerID: "local", id: "main", protocol: "openai-compatible" },
  { providerID: "local", id: "small", protocol: "openai-compatible" },
  { providerID: "remote", id: "small" },
];
const REMOTE = { evidencePreservingReducerProvider: "remote", evidencePreservingReducerModel: "small" };

const answerWith =
  (changes = {}) =>
  ({ text }) =>
    JSON.stringify({
      schema: "sol-pi-evidence-receipt/1",
      source_sha256: /^source_sha256=(\w+)/m.exec(text)[1],
      status: "failure",
      uncertain: false,
      evidence: [{ kind: "failure", quote: ERROR }],
      ...changes,
    });

async function startWith(options, answer) {
  const quiet = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
  const rig = await start(options, { models: MODELS });
  rig.host.answerStatelessRequests(answer);
  return { ...rig, sideCalls: () => rig.host.requests.filter(({ kind }) => kind === "stateless") };
}

it("calls no model unless one is named", async () => {
  const { shell, sideCalls } = await startWith({}, answerWith());
  expect(await shell("pytest", LOG)).toContain(RECEIPT);
  expect(sideCalls()).toEqual([]);
});

it.each([
  [REMOTE, "remote"],
  [{ evidencePreservingReducerModel: "small" }, "local"],
])("with %o, uses the verified quotes of %s and books the call", async (options, providerID) => {
  const { shell, sideCalls, records } = await startWith(options, answerWith());
  const receipt = await shell("pytest", LOG);
  expect(receipt.match(/^\d+: .*/gm)).toEqual([`301: ${ERROR}`]);
  expect(sideCalls()).toMatchObject([{ model: { providerID, id: "small" } }]);
  const [booked] = (await records("ledger")).filter(({ type }) => type === "side_call");
  expect(booked).toMatchObject({ account: "reducer", ok: true });
  expect(booked.cost).toBeGreaterThan(LOG.length / 5);
});

it.each([
  "API_KEY=abc123",
  "Authorization: Bearer abcdefghijklmnop",
  "cloning https://user:hunter2@example.com/a.git",
  `using ghp_${"a".repeat(36)}`,
  "to\x1b[1mken\x1b[0m: abcdef",
])("sends no log that holds %j, and keeps it out of the journal", async (secret) => {
  const { shell, sideCalls, records } = await startWith(REMOTE, answerWith());
  expect(await shell("pytest", `${secret}\n${LOG}`)).toContain(ERROR);
  expect(sideCalls()).toEqual([]);
  const journal = await records("journal");
  expect(journal).toContainEqual(expect.objectContaining({ reason: "likely-secret" }));
  expect(JSON.stringify(journal)).not.toContain(secret.slice(-6));
});

const quote = (kind, text) => ({ evidence: [{ kind, quote: text }] });

it.each([
  ["invalid-json", "It failed, I think."],
  ["schema-mismatch", answerWith({ schema: "other" })],
  ["schema-mismatch", answerWith({ source_sha256: "0".repeat(64) })],
  ["schema-mismatch", answerWith({ status: "success" })],
  ["schema-mismatch", answerWith({ evidence: Array(13).fill({ kind: "failure", quote: ERROR }) })],
  ["unverifiable-quote", answerWith(quote("failure", "E   assert 110 == 91"))],
  ["unverifiable-quote", answerWith(quote("failure", LOG.slice(0, 601)))],
  ["unverifiable-quote", answerWith(quote("diagnosis", ERROR))],
  ["missing-failure-evidence", answerWith(quote("summary", ERROR))],
  ["missing-failure-evidence", answerWith(quote("failure", "e"))],
  ["model-call-exception", { httpStatus: 500 }],
  ["invalid-json", { calls: [{ id: "a", name: "shell", input: {} }] }],
])("falls back to the local receipt on %s", async (reason, answer) => {
  const { shell, records } = await startWith(REMOTE, answer);
  expect(await shell("pytest", LOG)).toContain(`301: ${ERROR}\n302: === 1 failed`);
  expect(await records("journal")).toMatchObject(
    expect.arrayContaining([expect.objectContaining({ reason }), expect.objectContaining({ route: "deterministic" })]),
  );
});

it("sends no log of more than 600,000 characters", async () => {
  const { shell, sideCalls } = await startWith(REMOTE, answerWith());
  expect(await shell("pytest", LOG.repeat(70))).toContain(ERROR);
  expect(sideCalls()).toEqual([]);
});

it("stops asking for ten minutes after three useless answers", async () => {
  const { host, shell, sideCalls } = await startWith(REMOTE, "Nonsense.");
  for (const run of [1, 2, 3, 4, 5]) await shell(`pytest part${run}`, LOG);
  expect(sideCalls()).toHaveLength(3);
  host.clock.advance(11 * 60_000);
  await shell("pytest", LOG);
  expect(sideCalls()).toHaveLength(4);
});

it("gives up on a call that hangs after 90 seconds", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const { shell, records } = await startWith(REMOTE, () => {
    setImmediate(() => vi.advanceTimersByTime(90_000));
    return new Promise(() => {});
  });
  expect(await shell("pytest", LOG)).toContain(ERROR);
  expect(await records("ledger")).toContainEqual(expect.objectContaining({ type: "side_call", ok: false }));
});
