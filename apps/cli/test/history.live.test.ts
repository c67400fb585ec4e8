import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bill, startHost } from "@sol-opencode/live-host";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { CHECKOUT, FILES, idle, newSession, play, reads } from "../../../packages/sol-opencode/test/support/live.ts";
import { runCli } from "./cli.ts";

const work = () => reads(0, 25).flatMap((step) => [step, ...idle(1)]);

let host: Awaited<ReturnType<typeof startHost>>;
beforeAll(async () => {
  host = await startHost({ files: FILES });
});
afterAll(() => host?.stop());

const solIn = (cwd, ...args) => runCli([...args, "--opencode", host.binary], { env: host.env, cwd });
const sol = (...args) => solIn(host.project, ...args);

describe("estimate", () => {
  it("says so when there is no past session", async () => {
    expect(await sol("estimate")).toMatchObject({ code: 0, stdout: expect.stringContaining("No past session") });
  });

  it("says so when OpenCode is not there", async () => {
    const { code, stderr } = await runCli(["estimate", "--opencode", "no-opencode"], {
      env: host.env,
      cwd: host.project,
    });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/no such program was found.*--opencode/s)]);
  });

  it("comes close to the real bills, counts a fork's own steps alone, and changes nothing", async () => {
    const session = await newSession(host);
    await play(session, "Go.", work());
    const fork = await session.fork();
    await play(fork, "Go on.", idle(2));
    // A fork with no step of its own is not listed.
    await session.fork();
    const requestsBefore = host.requests.length;

    const { sessions } = JSON.parse((await sol("estimate", "--json")).stdout);
    expect(sessions).toMatchObject([
      { id: fork.id, steps: 3 },
      { id: session.id, steps: 51 },
    ]);
    expect(host.requests).toHaveLength(requestsBefore);
    expect(existsSync(join(host.dataDirectory, "sol-opencode"))).toBe(false);

    const project = await host.addProject("ours", {
      ...FILES,
      "opencode.json": JSON.stringify({ plugins: [CHECKOUT] }),
    });
    const ours = await newSession(host, { project });
    ours.answerSideRequests("A summary of the usual size. ".repeat(207));
    await play(ours, "Go.", work());
    expect(Math.abs(sessions[1].without.usd / bill(session.requests).dollars - 1)).toBeLessThan(0.1);
    expect(Math.abs(sessions[1].cost - bill(ours.requests).dollars / bill(session.requests).dollars)).toBeLessThan(
      0.05,
    );
  });

  it("reads OpenCode's own export, with a BOM too, and names a file that is none", async () => {
    const session = await newSession(host, { title: "Exported" });
    await play(session, "Go.", idle(2));
    const { stdout: exported } = await host.cli(["session", "export", "--standalone", session.id]);
    await writeFile(join(host.project, "one.json"), `\uFEFF${exported}`);
    await writeFile(join(host.project, "cut.json"), exported.slice(0, 200));
    const { code, stdout, stderr } = await sol("estimate", "one.json", "cut.json");
    expect(code).toBe(0);
    expect(stdout).toMatch(/Exported +3 .*This is an estimate/s);
    expect(stderr).toContain("cut.json was skipped: it is not JSON");
  });
});

describe("doctor", () => {
  const findingsIn = async (project) => {
    const { code, stdout } = await solIn(project, "doctor", "--json");
    return { code, findings: JSON.parse(stdout).findings.filter(({ status }) => status !== "ok"), stdout };
  };

  it("says how to install when we are not loaded", async () => {
    expect(await findingsIn(host.project)).toMatchObject({
      code: 1,
      findings: [{ check: "plugins", status: "problem", fix: "Run the install command." }],
    });
  });

  it("finds a bad setting, only warns of a plugin that may overlap, and prints no key", async () => {
    const project = await host.addProject("crowded", {
      "opencode.json": JSON.stringify({ plugins: [CHECKOUT, "./pruner"] }),
      "pruner/index.js": 'export default { id: "context-pruning", setup() {} };',
      ".opencode/sol-pi.json": '{ "policy": "cheap" }',
    });
    const { findings, stdout } = await findingsIn(project);
    expect(findings).toMatchObject([
      { check: "configuration", status: "problem", message: expect.stringContaining('"policy"') },
      { check: "overlap", status: "warning" },
    ]);
    expect(stdout).not.toContain("scripted-api-key");
  });
});
