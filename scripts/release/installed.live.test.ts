import { cp, mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { call, startHost, until } from "@sol-opencode/live-host";
import { x } from "tinyexec";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { CHECKOUT, FILES, idle, newSession, play, read } from "../../packages/sol-opencode/test/support/live.ts";
import { openTui } from "../../packages/sol-opencode/test/support/tui.ts";
import { copyCheckout } from "./scratch-checkout.ts";
import { writeTarballs } from "./tarballs.ts";

const ALL = ["action-fusion", "observation-pack", "online-compact", "reducer"];

let scratch: string;
let tarballs: Record<string, string>;
/** What OpenCode needs to fetch a git URL's dependencies from the registry that npm uses here. */
let registryEnv: Record<string, string>;

const run = async (cwd, command, args, env = {}) =>
  (await x(command, args, { throwOnError: true, nodeOptions: { cwd, env } })).stdout;

beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), "sol-installed-"));
  tarballs = await writeTarballs(join(scratch, "release"));
  const network = Object.entries(process.env).filter(([name]) => /_proxy$|^NODE_EXTRA_CA_CERTS$/i.test(name));
  const registry = (await run(scratch, "npm", ["config", "get", "registry"])).trim();
  registryEnv = { ...Object.fromEntries(network), npm_config_registry: registry };
});
afterAll(() => rm(scratch, { recursive: true, force: true }));

async function hostWith(specs) {
  const files = { ...FILES, ".opencode/sol-pi.json": '{"policy":"published"}' };
  const host = await startHost({ plugins: specs, files, env: registryEnv });
  onTestFinished(() => host.stop());
  return host;
}

/** Plays a turn that gives each mechanism something to do. */
async function mechanismsAtWork(host, plugins = 1) {
  // OpenCode installs a package in the background, once its project has been opened.
  await play(await newSession(host), "Hello.");
  const ours = async () => (await host.plugins()).filter(({ id }) => id?.startsWith("sol-opencode"));
  await until(async () => (await ours()).length === plugins, "the installation");
  const session = await newSession(host);
  const { results, tools } = await play(session, "Go.", [
    call("write", { path: "a.txt", content: "a", then_run: { command: "echo fused" } }, "write"),
    call("shell", { command: "./scripts/test.sh" }, "log"),
    read(1),
    ...idle(2),
  ]);
  const seen = {
    "action-fusion": results.write.includes("[then_run:succeeded]"),
    "observation-pack": !results.file1.includes("file1Part100"),
    "online-compact": tools.some(({ name }) => name === "update_plan"),
    reducer: results.log.startsWith("sol_pi_evidence_receipt_v1"),
  };
  return { session, working: ALL.filter((name) => seen[name]) };
}

async function expectBundle(host) {
  const { session, working } = await mechanismsAtWork(host);
  expect(working).toEqual(ALL);
  return session;
}

describe("the bundle", () => {
  it("works from its tarball, with its panel", async (context) => {
    const host = await hostWith([`file:${tarballs["sol-opencode"]}`]);
    await (await openTui(context, host, await expectBundle(host))).shows(/Reducer +1 receipt/);
  });

  it("works from a git URL, with its panel", async (context) => {
    await copyCheckout(join(scratch, "repository"));
    const host = await hostWith([`git+${pathToFileURL(join(scratch, "repository"))}`]);
    await (await openTui(context, host, await expectBundle(host))).shows(/Reducer +1 receipt/);
  });
});

it.each([[["reducer"]], [["online-compact", "observation-pack"]], [["action-fusion"]]])(
  "%j from tarballs works alone",
  async (names) => {
    const host = await hostWith(names.map((name) => `file:${tarballs[name]}`));
    expect((await mechanismsAtWork(host, names.length)).working).toEqual(names.toSorted());
  },
);

it("the CLI from its tarball installs a bundle that outlives it, with its panel", async (context) => {
  const prefix = join(scratch, "cli");
  await mkdir(prefix);
  await run(prefix, "npm", ["install", "--prefix", ".", "--offline", tarballs.cli]);
  const host = await hostWith([]);
  const sol = (...args) => run(host.project, join(prefix, "node_modules/.bin/sol-opencode"), args, host.env);
  await sol("install", "--opencode", host.binary);
  expect(await sol("doctor", "--opencode", host.binary)).toContain("sol-opencode loads from");
  await host.restart();
  await expectBundle(host);
  expect(JSON.parse(await sol("stats", "--json")).total.counts.receipts).toBe(1);
  expect(JSON.parse(await sol("estimate", "--json", "--opencode", host.binary)).sessions).toHaveLength(2);

  await rm(prefix, { recursive: true });
  await host.restart();
  await (await openTui(context, host, await expectBundle(host))).shows(/Reducer +1 receipt/);
});

it("fake-host from its tarball runs another plugin's suite under vitest and node:test", async () => {
  const folder = join(scratch, "third-party");
  await cp(join(CHECKOUT, "scripts/release/fixtures/third-party"), folder, { recursive: true });
  await run(folder, "npm", ["install", "--save-dev", tarballs["fake-host"], "vitest@4.1.12"]);
  expect(await run(folder, "node", ["--test", "--test-reporter=tap", "on-node.js"])).toContain("# pass 1\n# fail 0");
  const report = await run(folder, "node", ["node_modules/vitest/vitest.mjs", "run", "--reporter=json"]);
  expect(JSON.parse(report)).toMatchObject({ numPassedTests: 1, numFailedTests: 0 });
});
