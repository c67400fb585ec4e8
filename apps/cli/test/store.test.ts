import { cp, mkdir, readdir, readFile, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { scratchUser } from "./cli.ts";

const FIXTURE = fileURLToPath(new URL("../../../packages/sol-opencode/test/fixtures/store-v1", import.meta.url));
const LOG = "86da4de08a19";

async function userWithStore() {
  const user = scratchUser();
  const root = join(user.dataDirectory, "sol-opencode");
  await cp(FIXTURE, root, { recursive: true });
  const folder = join(root, "sessions/ses_fixture/objects");
  const objects = (await readdir(folder)).map((name) => join(folder, name));
  async function configure(config) {
    await mkdir(user.configDirectory, { recursive: true });
    await writeFile(join(user.configDirectory, "sol-pi.json"), JSON.stringify(config));
  }
  return { ...user, root, objects, configure };
}

it("stats adds up the ledger by mechanism, day, project and session", async () => {
  const { sol, project } = await userWithStore();
  const { total, days, projects, sessions } = JSON.parse((await sol("stats", "--json")).stdout);
  const parts = Object.values(total.mechanisms).reduce((sum, { usd }) => sum + usd, 0);
  expect(total.saved.usd).not.toBe(0);
  expect(parts).toBeCloseTo(total.saved.usd, 5);
  for (const groups of [days, projects, sessions]) expect(groups).toMatchObject([{ saved: total.saved }]);

  expect((await sol("stats", "--html", "page.html")).stdout).toMatch(/Net saving.*1 receipt.*Scripted session +25/s);
  expect(await readFile(join(project, "page.html"), "utf8")).toContain("finished steps were summarised");
});

it("stats says what to do when nothing is recorded", async () => {
  expect(await scratchUser().sol("stats")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Run the install"),
  });
});

it("recall prints the exact bytes, and refuses an altered object or an unknown handle", async () => {
  const { sol, objects } = await userWithStore();
  const log = objects.find((path) => path.includes(LOG));
  expect((await sol("recall", ` ${LOG.toUpperCase()}`)).bytes).toEqual(await readFile(log));
  await writeFile(log, "altered");
  expect(await sol("recall", LOG)).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("its hash") });
  expect((await sol("recall", "../../format.json")).stderr).toContain("has the handle");
});

it("gc removes copies to meet the quota, and a log only once it is too old", async () => {
  const { sol, objects, configure } = await userWithStore();
  await configure({ archive: { maxMegabytes: 0.001 } });
  expect(JSON.parse((await sol("gc", "--json")).stdout)).toMatchObject({ removedObjects: 4, keptObjects: 1 });
  await utimes(
    objects.find((path) => path.includes(LOG)),
    0,
    0,
  );
  expect((await sol("gc")).stdout).toContain("Removed 1 original");
  expect((await sol("recall", LOG)).stderr).toContain("has left the archive");
});

it("gc removes nothing under a bad configuration", async () => {
  const { sol, objects, configure } = await userWithStore();
  await configure({ archive: { maxAgeDays: "365" } });
  for (const path of objects) await utimes(path, 0, 0);
  expect(await sol("gc")).toMatchObject({ code: 1, stderr: expect.stringContaining('"archive.maxAgeDays"') });
  expect((await sol("recall", LOG)).code).toBe(0);
});

it.each([["stats"], ["gc"], ["recall", LOG]])("%s refuses a store from a newer version", async (...args) => {
  const { sol, root } = await userWithStore();
  await writeFile(join(root, "format.json"), '{"version":2}');
  expect(await sol(...args)).toMatchObject({ code: 1, stderr: expect.stringContaining("newer sol-opencode") });
});
