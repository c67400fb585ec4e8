import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { bill, call, createHost, problems, rewrites, startHost, storedCalls, until } from "../src/index.ts";

let host: Awaited<ReturnType<typeof startHost>>;

beforeAll(async () => {
  host = await startHost({
    models: [{}, { protocol: "openai-compatible" }],
    permissions: [{ action: "shell", resource: "touch *", effect: "ask" }],
    files: { "a.txt": "one\n" },
    recordHistory: true,
  });
});
afterAll(() => host?.stop());

describe.each(["claude-scripted", "chat-scripted"])("%s", (model) => {
  it("plays parallel calls, and bills what OpenCode bills", async () => {
    const session = await host.session({ model });
    const calls = [call("read", { path: "a.txt" }, "read"), call("shell", { command: "echo hi; exit 3" }, "shell")];
    const requests = await session.run("Look around.", [{ reasoning: "Hm.", text: "Looking.", calls }, "Seen."]);

    expect(requests).toHaveLength(2);
    expect(requests[1].messages[1]).toEqual({ role: "assistant", reasoning: "Hm.", text: "Looking.", calls });
    expect(requests[1].results).toEqual({
      read: expect.stringContaining("1: one"),
      shell: "hi\n\nExited with code 3",
    });
    expect(storedCalls(requests[1].history).map(({ text }) => text)).toEqual(Object.values(requests[1].results));
    expect(requests.flatMap(problems)).toEqual([]);
    expect(rewrites(requests)).toEqual([]);
    expect(requests[1].usage.cacheRead).toBeGreaterThan(1_000);
    expect(bill(requests).dollars).toBeCloseTo((await session.info()).cost, 8);
  });
});

it("answers a permission request", async () => {
  const session = await host.session();
  await session.prompt("Touch.", [call("shell", { command: "touch b" }, "touch")]);
  await (await session.permission()).reply("reject", "Not now.");
  await session.wait();
  expect(session.steps[1].results.touch).toContain("Not now.");
});

it("forks, reverts, switches model, compacts, exports and deletes", async () => {
  const session = await host.session({ project: await host.addProject("second") });
  await session.run("First.");
  await session.run("Second.");
  const fork = await session.fork();
  await fork.revert((await fork.history()).findLast((message) => message.type === "user").id);
  await fork.switchModel(host.modelRef("chat-scripted"));
  const [third] = await fork.run("Third.");
  expect(third.model.id).toBe("chat-scripted");
  expect(third.text).toMatch(/First.*Third/s);
  expect(third.text).not.toContain("Second.");

  session.answerSideRequests("## Objective\nCount.");
  await session.compact();
  expect((await session.run("Go on."))[0].text).toContain("Count.");
  expect((await session.export()).messages[0].text).toBe("First.");
  await session.delete();
  await expect(session.info()).rejects.toThrow("404");
});

it("scripts a subagent, and interrupts a model that hangs", async () => {
  const session = await host.session();
  host.scriptSubagent(["From the child."]);
  const delegate = call("subagent", { agent: "general", description: "Help", prompt: "Help." }, "child");
  await session.prompt("Delegate.", [delegate, () => new Promise(() => {})]);
  const second = await until(() => session.steps[1]);
  await session.interrupt();
  await session.wait();
  expect(second.results.child).toContain("From the child.");
});

it("passes on what a step throws", async () => {
  const session = await host.session();
  await expect(session.run("Fail.", [() => Promise.reject(new Error("In the script"))])).rejects.toThrow(
    "In the script",
  );
});

it("resumes a session after SIGKILL", async () => {
  const session = await host.session();
  await session.run("Before.");
  await host.restart("SIGKILL");
  await session.run("After.");
  expect(session.steps).toHaveLength(2);
  expect(rewrites(session.steps)).toEqual([]);
  expect(await host.plugins()).toContainEqual(expect.objectContaining({ id: "live-host.probe" }));
});

it("shares a data folder with a host that runs standalone", async () => {
  const other = await createHost({ shareDataWith: host });
  try {
    const { requests, stdout } = await other.runStandalone("Alone.", ["By myself."]);
    expect(stdout).toContain("By myself.");
    expect((await host.attach(requests[0].sessionID).history())[0].text).toContain("Alone.");
  } finally {
    await other.stop();
  }
});
