// What a test needs of the fake alone. How it matches OpenCode is in live-host's contract suite.
import { existsSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { call, createFakeHost } from "../src/index.ts";

async function start(options = {}) {
  const host = await createFakeHost(options);
  onTestFinished(() => host.stop());
  return host;
}

it.each([
  ["ctx.agent.list", (ctx) => ctx.agent.list()],
  ["ctx.session.create", (ctx) => ctx.session.create({})],
  ['the "model.request" hook', (ctx) => ctx.session.hook("model.request", () => {})],
])("fails by name on %s, which it lacks", async (name, setup) => {
  await expect((await start()).load({ id: "needy", setup })).rejects.toThrow(`does not implement ${name}`);
});

it("reloads plugins in reverse and then in order, with their storage and without their old hooks", async () => {
  const host = await start();
  const seen = [];
  const plugin = (id) => ({
    id,
    async setup(ctx) {
      const loads = ((await ctx.storage.get("loads")) ?? 0) + 1;
      await ctx.storage.set("loads", loads);
      await ctx.session.hook("context", () => void seen.push(`${id}${loads}`));
      return () => void seen.push(`-${id}`);
    },
  });
  await host.load(plugin("a"));
  await host.load(plugin("b"));
  await host.reload();
  await (await host.session()).run("Go.");
  expect(seen).toEqual(["-b", "-a", "a2", "b2"]);
});

it("lets the cache expire by its own clock", async () => {
  const host = await start({ system: ["Long enough to be cached. ".repeat(400)] });
  const session = await host.session();
  await session.run("One.");
  const readAfter = async (minutes) => {
    host.clock.advance(minutes * 60_000);
    return (await session.run("Again."))[0].usage.cacheRead;
  };
  expect(await readAfter(4)).toBeGreaterThan(2000);
  expect(await readAfter(6)).toBe(0);
});

it("runs no command unless it is told how", async () => {
  const host = await start();
  const requests = await (await host.session()).run("Go.", [call("shell", { command: "touch made" }, "touch")]);
  expect(requests[1].results.touch).toContain("`shell` option");
  expect(existsSync(`${host.project}/made`)).toBe(false);
});

it("rejects with what a script throws, so that an assertion in one fails the test", async () => {
  const session = await (await start()).session();
  await expect(session.run("Go.", [() => Promise.reject(new Error("unexpected"))])).rejects.toThrow("unexpected");
});
