import { cp, readFile, rename } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { call } from "@sol-opencode/fake-host";
import { totalsOf } from "@sol-opencode/shared-core/ledger/totals";
import { expect, it } from "vitest";
import { ask, bare, idle, read, reads } from "./support/fake.ts";
import { failingLog, handlesIn, pageOf, plan, source } from "./support/texts.ts";

/** Never rewrite this folder: it stands for what users have on their disks. A new format gets one of its own. */
const FIXTURE = fileURLToPath(new URL("fixtures/store-v1", import.meta.url));

/** The history that it was written for. */
const STEPS = [
  call("update_plan", plan("in_progress", "pending"), "plan"),
  call("shell", { command: "pytest" }, "log"),
  ...reads("folded", 9, 9000),
  read("packed", 30_000),
  ...idle(12).map((step, index) => ({ ...step, id: `idle${index}` })),
];

it("opens a store of format 1 whole: its ledger, view, archive and plan", async () => {
  const { root, load, newSession, ledger, warnings } = await bare();
  const session = await newSession();
  await session.run("Never push.", STEPS);
  await cp(FIXTURE, root, { recursive: true });
  await rename(`${root}/sessions/ses_fixture`, `${root}/sessions/${session.id}`);
  const linesOf = async (log) => (await readFile(`${FIXTURE}/sessions/ses_fixture/${log}`, "utf8")).trim().split("\n");
  await load();

  const rows = await ledger(session);
  expect(rows).toHaveLength((await linesOf("ledger.jsonl")).length);
  expect(totalsOf(rows).counts).toMatchObject({ requests: 25, receipts: 1, packedResults: 2, compactions: 2 });

  const [, fold, pack] = (await linesOf("view.jsonl")).map((line) => JSON.parse(line));
  const [request] = await session.run("Go on.");
  expect(request.text).toContain(fold.checkpoint);
  expect(request.results.packed).toBe(pack.placeholder);

  const packed = pageOf(await ask(session, "obs_recall", { id: handlesIn(pack.placeholder)[0], lines: "1-100" }));
  expect(packed).toBe(`${source("packed").split("\n", 100).join("\n")}\n`);
  expect(await ask(session, "obs_recall", { id: fold.handles[0], pattern: "folded2Part40" })).toContain(
    "export function",
  );
  expect(pageOf(await ask(session, "evidence_recall", { source_sha256: "86da4de08a19" }))).toBe(failingLog(120));

  await ask(session, "update_plan", plan("completed", "in_progress"));
  const update = (await session.history()).flatMap(({ content = [] }) => content).findLast(({ state }) => state);
  expect(update.state.metadata.completed_step_ids).toEqual(["s0"]);
  expect(warnings).toEqual([]);
});
