import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { call, storedCalls, until } from "../../src/index.ts";

export const OPTIONS = {
  models: [{}, { id: "gpt-scripted" }, { id: "claude-small", window: 40_000 }],
  files: { "a.txt": "one\ntwo\n" },
  permissions: [
    { action: "shell", resource: "echo ask*", effect: "ask" },
    { action: "shell", resource: "echo deny*", effect: "deny" },
  ],
};

/** What plugins rely on. It runs against fake-host and against the real OpenCode, so the two cannot drift apart. */
export function contract(start) {
  let host: Awaited<ReturnType<typeof start>>["host"];
  let rpc: (method: string, input: object) => ReturnType<typeof start>;
  beforeAll(async () => {
    ({ host, rpc } = await start());
  });
  afterAll(() => host?.stop());

  /** All that the plugin has seen of a session, once an event has arrived. */
  async function seenBy({ id }, last = "session.execution.succeeded") {
    return until(async () => {
      const { seen } = await rpc("seen", { sessionID: id });
      return seen.some(({ what }) => what === last) && seen;
    }, last);
  }
  const only = (seen, what) => seen.filter((entry) => entry.what === what);

  async function play(steps, options, prompt = "Go.") {
    const session = await host.session(options);
    const requests = await session.run(prompt, steps);
    const seen = await seenBy(session);
    return { session, requests, seen, results: requests.at(-1).results, stored: storedCalls(await session.history()) };
  }

  describe("hooks", () => {
    it("fire in order, with a step's events after the hooks that they describe", async () => {
      const order = (await play([call("lines", { count: 1 })])).seen.map(({ what }) => what);
      const hooks = order.filter((what) => !what.includes("."));
      expect(hooks).toEqual(["prompt", "context", "before", "after", "context"]);
      const events = [
        "execution.started",
        "step.started",
        "tool.called",
        "tool.success",
        "step.ended",
        "execution.succeeded",
      ];
      const places = events.map((type) => order.indexOf(`session.${type}`));
      expect(places).toEqual(places.filter((place) => place >= 0).toSorted((a, b) => a - b));
      expect(order.indexOf("session.tool.success")).toBeGreaterThan(order.indexOf("after"));
    });

    it("get messages of a known shape", async () => {
      const calls = [
        call("lines", { count: 1 }, "ok"),
        call("shell", { command: "echo x; exit 3" }, "exit"),
        call("lines", { count: 1, act: "throw" }, "bad"),
      ];
      const files = [
        {
          uri: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
          name: "p.png",
        },
      ];
      const { seen } = await play([{ reasoning: "Hm.", text: "So.", calls }], {}, { text: "Go.", files });
      const { messages, system } = only(seen, "context")[1];
      const result = (id, value) => ({ role: "tool", content: [{ type: "tool-result", id, result: value }] });
      expect(system).toBe(4);
      expect(messages).toMatchObject([
        {
          id: expect.any(String),
          role: "user",
          content: [{ type: "text" }, { type: "media", filename: "p.png", media: { source: { type: "base64" } } }],
        },
        {
          role: "assistant",
          content: [
            { type: "reasoning", text: "Hm.", providerMetadata: { anthropic: { signature: "scripted" } } },
            { type: "text", text: "So." },
            ...calls.map((one) => ({ type: "tool-call", ...one })),
          ],
        },
        result("ok", { type: "text", value: "line 1" }),
        result("exit", { type: "content", value: [{ text: "x\n" }, { text: "Exited with code 3" }] }),
        result("bad", { type: "error", value: { error: { type: "unknown" }, content: [] } }),
      ]);
      expect(messages[2].id).toBeUndefined();
    });

    it("change one request, and never history", async () => {
      const { requests, session } = await play([call("lines", { count: 1 })], {}, "APPEND");
      expect(requests.map(({ text }) => text.match(/Added\./g).length)).toEqual([1, 1]);
      expect(JSON.stringify(await session.history())).not.toContain("Added.");
    });

    it("end the run if they throw", async () => {
      const session = await host.session();
      expect(await session.run("THROW")).toEqual([]);
      expect(only(await seenBy(session, "session.execution.failed"), "context")).toHaveLength(1);
    });
  });

  describe("a call", () => {
    it("is recorded raw, and reaches the hooks repaired", async () => {
      const input = { count: "2", nested: '{"a":1}', extra: true };
      const { seen, stored } = await play([call("lines", input)]);
      expect(only(seen, "before")[0].input).toEqual({ count: 2, nested: { a: 1 } });
      expect(only(seen, "before")[0].recorded).toEqual(input);
      expect(stored[0]).toMatchObject({ input, text: "line 1\nline 2" });
    });

    it("fails with a typed error, to which a hook can add unless the tool threw", async () => {
      const { seen, stored } = await play([call("lines", { count: 1, act: "throw" }), call("lines", {})]);
      expect(only(seen, "after")).toMatchObject([
        { status: "error", tag: "Tool.Error" },
        { status: "error", tag: "Tool.Error" },
      ]);
      expect(stored.map(({ text }) => text)).toEqual(["From the tool", expect.stringMatching(/count.*\(seen\)$/s)]);
    });

    it("to an unknown tool skips execute.after", async () => {
      const { seen, stored } = await play([call("scripted", { count: 1 })]);
      expect(only(seen, "after")).toEqual([]);
      expect(stored[0].text).toContain("No tool named");
    });

    it("is stored as the hook replaced it", async () => {
      expect((await play([call("lines", { count: 1, act: "replace" })])).stored[0].text).toBe("Replaced.");
    });

    it("is cut to its head after the hooks, unless it says whether it was cut", async () => {
      const { results, seen } = await play([
        [call("lines", { count: 3000 }, "cut"), call("lines", { count: 3000, act: "whole" }, "whole")],
      ]);
      expect(results.cut).toMatch(/^line 1\n.*line 2000\s+\[showing lines 1-2000 of 3000; full output saved to .*\]$/s);
      expect(results.whole).toMatch(/line 3000$/);
      for (const { result } of only(seen, "after")) expect(result.content[0].text).toMatch(/line 3000$/);
    });

    it("to the shell is cut to its tail before the hooks, and saved whole", async () => {
      const { result } = only((await play([call("shell", { command: "seq 5000" })])).seen, "after")[0];
      const [, path] = /^3001\n.*5000\s+\[showing lines 3001-5000 of 5000; full output saved to (.*)\]$/s.exec(
        result.output.output,
      );
      expect(result.metadata).toMatchObject({ status: "completed", truncated: true, exit: 0 });
      expect(result.content[0].text).toBe(result.output.output);
      expect(path.replace(join(host.dataDirectory, "shell"), "")).toMatch(/^\/\w+\/sh_[0-9a-f]{12}\w*\.out$/);
      expect(await readFile(path, "utf8")).toMatch(/^1\n2\n/);
    });

    it("from a Code Mode script has the script's id", async () => {
      const { seen, results } = await play([
        call("execute", { code: "return await tools.scripted({ count: 2 })" }, "outer"),
      ]);
      expect(only(seen, "context")[0].tools).not.toContain("scripted");
      expect(only(seen, "after")).toMatchObject([
        { tool: "scripted", id: "outer" },
        { tool: "execute", id: "outer" },
      ]);
      expect(results.outer).toBe("line 1\nline 2");
    });

    it("from a plugin to the shell fires no hook", async () => {
      const { seen, stored } = await play([call("lines", { count: 1, act: "shell" })]);
      expect(only(seen, "before").map(({ tool }) => tool)).toEqual(["lines"]);
      expect(stored[0].text).toBe("inner\n");
    });
  });

  describe("built-in tools", () => {
    it("read, write and edit", async () => {
      const edit = { path: "b.txt", oldString: "old", newString: "new" };
      const { stored, seen } = await play([
        call("read", { path: "a.txt" }),
        call("write", { path: "b.txt", content: "old\n" }),
        call("edit", edit),
      ]);
      expect(stored.map(({ text }) => text)).toEqual([
        "Read file a.txt, lines 1-2\n1: one\n2: two",
        "Created file successfully: b.txt",
        "Edited b.txt (1 replacement)",
      ]);
      expect(stored[2].metadata.files).toMatchObject([
        { file: "b.txt", patch: expect.stringContaining("\n-old\n+new") },
      ]);
      expect(only(seen, "context")[0].tools).not.toContain("patch");
      expect(await readFile(join(host.project, "b.txt"), "utf8")).toBe("new\n");
    });

    it("give a GPT model patch alone", async () => {
      const patch = (section) => call("patch", { patchText: `*** Begin Patch\n${section}\n*** End Patch` });
      const { stored, seen } = await play(
        [patch("*** Add File: c.txt\n+1\n+2"), patch("*** Update File: c.txt\n@@\n 1\n-2\n+3")],
        { model: "gpt-scripted" },
      );
      expect(only(seen, "context")[0].tools.filter((name) => /edit|write|patch/.test(name))).toEqual(["patch"]);
      expect(stored[1].text).toBe("Success. Updated the following files:\nM c.txt");
      expect(only(seen, "after")[0].result.output.applied).toMatchObject([
        { type: "add", target: join(host.project, "c.txt") },
      ]);
      expect(await readFile(join(host.project, "c.txt"), "utf8")).toBe("1\n3\n");
    });

    it("run a subagent in a session of its own", async () => {
      host.scriptSubagent(["From the child."]);
      const { stored } = await play([call("subagent", { agent: "general", description: "Help", prompt: "Help." })]);
      const [, id] = /^<subagent sessionID="(\w+)" state="completed">\nFrom the child.\n<\/subagent>$/.exec(
        stored[0].text,
      );
      expect(only(await seenBy({ id }), "context")).toHaveLength(1);
    });
  });

  describe("permissions", () => {
    it("deny by rule, in words that a hook cannot change", async () => {
      const { seen, stored } = await play([call("shell", { command: "echo deny" })]);
      expect(only(seen, "after")).toMatchObject([{ tag: "Tool.Error", cause: "Permission.BlockedError" }]);
      expect(stored[0].text).toBe("Permission denied: shell");
    });

    it("hide a tool that is denied for everything", async () => {
      const { seen } = await play([], { permissions: [{ action: "lines", resource: "*", effect: "deny" }] });
      expect(only(seen, "context")[0].tools).not.toContain("lines");
    });

    it.each([
      ["once", undefined, "ask\n", "succeeded", 1],
      ["reject", "Not now.", "Not now.", "succeeded", 1],
      ["reject", undefined, "The user declined this tool call", "interrupted", 0],
    ])("ask, and get %s (%s)", async (decision, feedback, text, ending, afterHooks) => {
      const session = await host.session();
      await session.prompt("Go.", [call("shell", { command: "echo ask" }, "asking")]);
      const asked = await session.permission();
      expect(asked).toMatchObject({ action: "shell", resources: ["echo ask"], source: { id: "asking" } });
      await asked.reply(decision, feedback);
      await session.wait();
      expect(only(await seenBy(session, `session.execution.${ending}`), "after")).toHaveLength(afterHooks);
      expect(storedCalls(await session.history())[0].text).toBe(text);
    });
  });

  describe("a session", () => {
    it("is interrupted without execute.after", async () => {
      const session = await host.session();
      await session.prompt("Go.", [call("shell", { command: "sleep 600" })]);
      await seenBy(session, "before");
      await session.interrupt();
      await session.wait();
      const seen = await seenBy(session, "session.execution.interrupted");
      expect(only(seen, "session.execution.interrupted")[0].data.reason).toBe("user");
      expect(only(seen, "after")).toEqual([]);
      expect(storedCalls(await session.history())[0].text).toBe("Tool execution interrupted");
    });

    it("is steered at its next step", async () => {
      const session = await host.session();
      const steer = () => session.prompt("Also this.").then(() => call("lines", { count: 1 }));
      const requests = await session.run("Go.", [steer]);
      expect(requests.map(({ text }) => text)).toEqual(["Go.", expect.stringMatching(/line 1\nAlso this.$/)]);
    });

    it("forks with new message ids and the same call ids", async () => {
      const { session } = await play([call("lines", { count: 1 }, "kept")]);
      const fork = await session.fork();
      expect(await fork.info()).toMatchObject({ cost: 0, fork: { sessionID: session.id } });
      expect((await fork.history())[0].id).not.toBe((await session.history())[0].id);
      expect((await fork.run("On."))[0].results).toEqual({ kept: "line 1" });
      expect(only(await seenBy(fork), "session.forked")[0].data.parentID).toBe(session.id);
    });

    it("reverts at the next prompt", async () => {
      const { session } = await play([]);
      await session.run("Regretted.");
      await session.revert((await session.history()).findLast(({ type }) => type === "user").id);
      expect((await session.run("Instead."))[0].text).toBe("Go.\nDone.\nInstead.");
      await seenBy(session, "session.revert.committed");
    });

    it("compacts to a summary, and keeps the newest turn as flat text", async () => {
      const { session } = await play([call("lines", { count: 1 })]);
      await session.run("Second.", [call("lines", { count: 1000 })]);
      session.answerSideRequests("## Objective\nCount.");
      await session.compact();
      const [{ text, results }] = await session.run("Third.");
      expect(text).toMatch(
        /^<conversation-checkpoint>.*<summary>\s*## Objective\nCount.\s*<\/summary>.*<recent-context>.*Second\./s,
      );
      expect(text).not.toContain("line 999");
      expect(results).toEqual({});
      const [{ messages }] = only(await seenBy(session, "session.compaction.ended"), "compaction");
      expect(messages.filter(({ role }) => role === "user")).toHaveLength(2);
    });

    it("compacts by itself near the window, with a hook's summary if it gives one", async () => {
      const steps = Array.from({ length: 8 }, () => call("lines", { count: 1800 }));
      const { requests, session, seen } = await play(steps, { model: "claude-small" }, "OWN SUMMARY");
      expect(only(seen, "session.compaction.ended")[0].data.reason).toBe("auto");
      const first = requests.findIndex(({ text }) => text.includes("The hook's summary."));
      expect(first).toBeGreaterThan(1);
      expect(session.requests.slice(0, first + 1).filter(({ kind }) => kind === "compaction")).toEqual([]);
    });

    it("answers a plugin's side calls, and stores neither", async () => {
      const session = await host.session();
      session.answerSideRequests("To the aside.");
      host.answerStatelessRequests("To the stateless one.");
      await session.run("Go.", [
        call("lines", { count: 1, act: "generate" }),
        call("lines", { count: 1, act: "stateless" }),
      ]);
      const history = await session.history();
      expect(storedCalls(history).map(({ text }) => text)).toEqual(["To the aside.", "To the stateless one."]);
      expect(JSON.stringify(history)).not.toContain("Aside.");
      const seen = await seenBy(session);
      expect(only(seen, "generate").map(({ messages }) => messages.at(-1).content[0].text)).toEqual(["Aside."]);
      expect(only(seen, "context")).toHaveLength(3);
    });

    it("reports each step's usage, with the cache read apart", async () => {
      const { seen, requests } = await play([call("lines", { count: 1000 }), call("lines", { count: 1 })]);
      const { input, cacheRead: read, cacheWrite: write } = requests[2].usage;
      expect(read).toBeGreaterThan(2000);
      expect(only(seen, "session.step.ended")[2].data.tokens).toMatchObject({ input, cache: { read, write } });
    });
  });

  it("stores JSON by key, and scans it in pages", async () => {
    const page = { entries: [{ key: "a/1", value: { key: "a/1" } }], next: "a/1" };
    expect(await rpc("storage", {})).toEqual({ gone: true, one: { key: "b/1" }, page });
  });

  it("lists a model's window and prices", async () => {
    const cost = [{ input: 3, output: 15, cache: { read: 0.3, write: 3.75 } }];
    expect(await rpc("models", {})).toEqual({
      id: "claude-scripted",
      window: 200_000,
      cost,
      module: "@opencode/ai/providers/anthropic",
    });
  });
}
