import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ask, bare, idle, read, reads, rewritesIn } from "./support/fake.ts";
import { handlesIn, pageOf, source } from "./support/texts.ts";

const ALL = ["evidence_recall", "obs_recall", "then_run", "update_plan"];

async function withFile(content, name = "sol-pi.json", options = {}) {
  const rig = await bare({ files: { [`.opencode/${name}`]: content } });
  await rig.load(options);
  const session = await rig.newSession();
  const [{ tools }] = await session.run("Go.");
  const offered = ALL.filter((word) => JSON.stringify(tools).includes(`"${word}"`));
  return { ...rig, session, offered, path: join(rig.host.project, ".opencode", name) };
}

describe("a sol-pi.json", () => {
  it.each([
    ["that is clean", '{"actionFusion": false}'],
    ["with a BOM and CRLF", '\uFEFF{\r\n  "actionFusion": false\r\n}\r\n'],
    ["with comments and a trailing comma", '// Ours.\n{ /* off */ "actionFusion": false, }'],
    ["with a schema", '{"$schema": "./sol-pi.schema.json", "actionFusion": false}'],
    ["named in another letter case", '{"actionFusion": false}', "SOL-PI.json"],
    ["named .jsonc", '{"actionFusion": false}', "sol-pi.jsonc"],
  ])("%s works", async (_, content, name) => {
    expect(await withFile(content, name)).toMatchObject({
      offered: ["evidence_recall", "obs_recall", "update_plan"],
      warnings: [],
    });
  });

  it.each(["", " \n", "// Nothing yet.", "{}"])("that holds %j turns everything on", async (content) => {
    expect(await withFile(content)).toMatchObject({ offered: ALL, warnings: [] });
  });

  it("with version 1 turns on only what it names", async () => {
    expect((await withFile('{"version": 1, "actionFusion": true}')).offered).toEqual(["then_run"]);
  });

  it("gives way to plugin options, unmerged", async () => {
    expect((await withFile('{"actionFusion": false}', undefined, { policy: "priced" })).offered).toEqual(ALL);
  });

  it.each([
    ['{"ActionFusion": false}', '"ActionFusion" is not a known key: expected "actionFusion"'],
    ['{"actionFusion": "true"}', '"actionFusion" must be true or false, not "true"'],
    ['{"policy": "Priced"}', '"policy" must be "priced" or "published", not "Priced"'],
    ['{"archive": {"maxMegabytes": null}}', '"archive.maxMegabytes" must be a number above 0, not null'],
    ['{"exclude": {"tools": "read"}}', '"exclude.tools" must be a list of strings'],
    ['{"version": 2}', '"version" must be 1, not 2'],
    ["[]", "the configuration must be an object"],
    ['{\n"policy": \u201Cpriced\u201D}', "line 2 is not valid JSON"],
    [Buffer.from("\uFEFF{}", "utf16le"), "save it as UTF-8"],
  ])("that holds %s gets a message that names the cause", async (content, message) => {
    const { warnings, path } = await withFile(content);
    expect(warnings).toEqual([expect.stringContaining(message)]);
    expect(warnings[0]).toContain(path);
  });
});

it("reports every fault beside a valid opt-out, and falls back to no default", async () => {
  const { session, warnings, host } = await withFile(
    '{"observationPack": false, "polcy": "priced", "cacheWriteReadRatio": "12"}',
  );
  expect(warnings).toEqual([
    expect.stringMatching(/"polcy" is not a known key.*"cacheWriteReadRatio" must be a finite number/),
  ]);
  expect(rewritesIn(await session.run("Go.", reads("file", 40)))).toEqual([]);
  expect((await host.rpc("sol-opencode/problems", {})).toasts).toMatchObject([{ variant: "error" }]);
});

it("keeps stored rewrites and recall working once the file has gone bad", async () => {
  const { session, host, path } = await withFile('{"policy": "published"}');
  const before = (await session.run("Go.", [read("large"), ...idle(2)])).at(-1).results.large;
  await writeFile(path, "{");
  await host.reload();
  expect((await session.run("Go on."))[0].results.large).toBe(before);
  expect(pageOf(await ask(session, "obs_recall", { id: handlesIn(before)[0] }))).toBe(source("large"));
});

it("reads the global file when the project has none", async () => {
  const { host, load, newSession } = await bare();
  await mkdir(host.dataDirectory, { recursive: true });
  await writeFile(join(host.dataDirectory, "sol-pi.json"), '{"onlineContextCompact": false}');
  await load();
  expect((await (await newSession()).run("Go."))[0].tools).not.toHaveProperty("update_plan");
});
