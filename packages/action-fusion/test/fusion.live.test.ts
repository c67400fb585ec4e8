import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { call, problems, startHost, until } from "@sol-opencode/live-host";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

let host: Awaited<ReturnType<typeof startHost>>;

beforeAll(async () => {
  host = await startHost({
    plugins: [fileURLToPath(new URL("..", import.meta.url))],
    models: [{}, { id: "gpt-scripted", protocol: "openai-compatible" }],
    permissions: [
      { action: "shell", resource: "touch *", effect: "ask" },
      { action: "shell", resource: "rm *", effect: "deny" },
      { action: "edit", resource: "guarded*", effect: "ask" },
    ],
    config: { formatter: { semicolons: { command: ["sed", "-i.bak", "s/$/;/", "$FILE"], extensions: [".semi"] } } },
    files: { "crlf.txt": "\uFEFFone\r\ntwo\r\n", "old.txt": "old\n", "gone.txt": "gone\n" },
  });
});
afterAll(() => host?.stop());

const write = (path, command, id = parse(path).name) =>
  call("write", { path, content: `${id}\n`, then_run: command && { command } }, id);
const inProject = (path) => join(host.project, path);
const textOf = (path) => readFile(inProject(path), "utf8").catch(() => "");

async function play(steps, options) {
  const session = await host.session(options);
  const requests = await session.run("Go.", steps);
  expect(requests.flatMap(problems)).toEqual([]);
  return { ...requests.at(-1), stored: await session.storedCalls() };
}

describe("a fused call", () => {
  it("edits a file with a BOM and CRLF, and keeps the edit when the command fails", async () => {
    const command = "grep -c 1 crlf.txt; exit 3";
    const input = { path: "crlf.txt", oldString: "one", newString: "1\n1", then_run: { command } };
    const { results, stored } = await play([call("edit", input, "edit")]);
    expect(results.edit).toBe("Edited crlf.txt (1 replacement)\n[then_run:failed]\n2\n\nExited with code 3");
    expect(stored[0]).toMatchObject({ status: "completed", input });
    expect(stored[0].metadata.thenRun).toEqual({ status: "failed", command, exit: 3, truncated: false });
  });

  it("patches several files", async () => {
    const patchText = `*** Begin Patch
*** Add File: added.txt
+added
*** Update File: old.txt
*** Move to: moved.txt
@@
-old
+moved
*** Delete File: gone.txt
*** End Patch`;
    const then_run = { command: "cat added.txt moved.txt && test ! -e gone.txt" };
    const { results } = await play([call("patch", { patchText, then_run }, "patch")], { model: "gpt-scripted" });
    expect(results.patch).toContain("[then_run:succeeded]\nadded\nmoved\n");
  });

  it("runs after the host's formatter", async () => {
    const { results } = await play([write("a.semi", "cat a.semi")]);
    expect(results.a).toContain("[then_run:succeeded]\na;\n");
  });

  it("finds a file under ~", async () => {
    const permissions = [{ action: "external_directory", resource: "*", effect: "allow" }];
    const { results } = await play([write("~/home.txt", "echo ran", "home")], { permissions });
    expect(results.home).toContain("[then_run:succeeded]\nran");
  });

  it("keeps the end of long output, and the shell's notice", async () => {
    const { results, stored } = await play([write("long.txt", "seq 5000")]);
    expect(results.long).toMatch(/\n5000\s+\[showing lines 3001-5000 of 5000; full output saved to .*\.out\]$/);
    expect(stored[0].metadata.thenRun.truncated).toBe(true);
  });

  it("fails a command that times out", async () => {
    const input = { path: "slow.txt", content: "", then_run: { command: "sleep 600", timeout: 100 } };
    const { results } = await play([call("write", input, "slow")]);
    expect(results.slow).toMatch(/\[then_run:failed\]\n.*Timed out/s);
  });

  it("stays an error when the change fails", async () => {
    const input = { path: "missing.txt", oldString: "a", newString: "b", then_run: { command: "echo > ran.txt" } };
    const { stored } = await play([call("edit", input)]);
    expect(stored[0]).toMatchObject({
      status: "error",
      text: expect.stringMatching(/not found.*\n\[then_run:skipped\] /),
    });
    expect(existsSync(inProject("ran.txt"))).toBe(false);
  });
});

describe("a step with several changes", () => {
  it("waits for those that the model is still writing, to the same file too", async () => {
    const calls = [
      write("same.txt", "cat same.txt other.txt", "first"),
      write("other.txt"),
      write("same.txt", null, "last"),
    ];
    const { results } = await play([{ calls, beforeLastCall: () => until(() => textOf("other.txt")) }]);
    expect(results.first).toContain("[then_run:succeeded]\nlast\nother\n");
  });

  it("goes on when the model's stream breaks, or another call never runs", async () => {
    const calls = [write("kept.txt", "echo ran"), call("patch", { patchText: "Not offered." }), write("lost.txt")];
    const beforeLastCall = () => until(() => textOf("kept.txt")).then(() => "disconnect");
    const { stored } = await play([{ calls, beforeLastCall }]);
    expect(stored[0].text).toContain("[then_run:succeeded]\nran");
  });

  it("runs no command once the user declines one of them, and frees the file", async () => {
    const session = await host.session();
    await session.prompt("Go.", [[write("free.txt", "echo > half-done.txt"), write("guarded.txt")]]);
    await (await session.permission()).reply("reject");
    await session.wait();
    expect((await session.storedCalls())[0].text).toContain("[then_run:skipped] The user declined another change");
    expect(existsSync(inProject("half-done.txt"))).toBe(false);

    await session.prompt("Again.", [write("guarded.txt", "cat guarded.txt", "again")]);
    await (await session.permission()).reply("once");
    await session.wait();
    expect(session.steps.at(-1).results.again).toContain("[then_run:succeeded]\nagain");
  });

  it("skips the command if someone else changes its file meanwhile", async () => {
    const session = await host.session();
    await session.prompt("Go.", [[write("shared.txt", "echo ran"), write("guarded-too.txt")]]);
    const asked = await session.permission();
    await until(() => textOf("shared.txt"));
    await writeFile(inProject("shared.txt"), "Someone else's.\n");
    await asked.reply("once");
    await session.wait();
    expect(session.steps[1].results.shared).toMatch(/\[then_run:skipped\] .*shared\.txt" is no longer/);
  });
});

describe("permissions", () => {
  it.each([
    ["once", undefined, "[then_run:succeeded]"],
    ["reject", undefined, "[then_run:skipped] The user declined the command."],
    ["reject", "Use make.", "[then_run:skipped] The user declined the command: Use make."],
  ])("asks the user, who answers %s (%s)", async (decision, feedback, expected) => {
    const session = await host.session();
    await session.prompt("Go.", [write("ask.txt", `touch ${session.id}`, "ask")]);
    const asked = await session.permission();
    expect(asked).toMatchObject({ action: "shell", resources: [`touch ${session.id}`], source: { id: "ask" } });
    await asked.reply(decision, feedback);
    await session.wait();
    expect(session.steps[1].results.ask).toContain(expected);
    expect(existsSync(inProject(session.id))).toBe(decision === "once");
  });

  it("obeys a rule that denies the command", async () => {
    const { results } = await play([write("stays.txt", "rm stays.txt")]);
    expect(results.stays).toContain("[then_run:failed]\nPermission denied: shell");
    expect(existsSync(inProject("stays.txt"))).toBe(true);
  });

  it("neither offers nor runs a command for an agent without the shell", async () => {
    const permissions = [{ action: "shell", resource: "*", effect: "deny" }];
    const { results, tools } = await play([write("alone.txt", "echo ran")], { permissions });
    expect(JSON.stringify(tools)).not.toContain("then_run");
    expect(results.alone).toContain("[then_run:skipped] This agent has no shell tool.");
  });
});

describe("an interrupt", () => {
  function isRunning(pid) {
    try {
      return process.kill(pid, 0);
    } catch {
      return false;
    }
  }

  it("kills the command and frees the file", async () => {
    const session = await host.session();
    await session.prompt("Go.", [write("busy.txt", "echo $$ > pid.txt; exec sleep 600")]);
    const pid = Number(await until(() => textOf("pid.txt")));
    expect(isRunning(pid)).toBe(true);
    await session.interrupt();
    await until(() => !isRunning(pid), "the command to end");

    const requests = await session.run("Again.", [write("busy.txt", "cat busy.txt", "again")]);
    expect(requests.at(-1).results.again).toContain("[then_run:succeeded]\nagain");
  });

  it("withdraws the command's permission request", async () => {
    const session = await host.session();
    await session.prompt("Go.", [write("asking.txt", "touch never")]);
    await session.permission();
    await session.interrupt();
    await until(async () => (await host.api("GET", `/session/${session.id}/permission`)).length === 0, "no request");
    expect(existsSync(inProject("never"))).toBe(false);
  });
});
