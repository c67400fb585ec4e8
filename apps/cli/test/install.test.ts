import { existsSync } from "node:fs";
import { lstat, mkdir, readFile, stat, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchUser } from "./cli.ts";

async function userWith(content?: string, name = "opencode.jsonc") {
  const user = scratchUser();
  const path = join(user.configDirectory, name);
  await mkdir(user.configDirectory, { recursive: true });
  if (content !== undefined) await writeFile(path, content);
  const folderOf = (plugin) => join(user.dataDirectory, "sol-opencode-plugins", plugin);
  return { ...user, path, folderOf, config: () => readFile(path, "utf8") };
}

it("installs a build that imports nothing but the platform, and changes nothing the second time", async () => {
  const { sol, config, folderOf } = await userWith(undefined, "opencode.json");
  expect((await sol("install")).code).toBe(0);
  const installed = await config();
  expect(JSON.parse(installed)).toEqual({ plugins: [folderOf("sol-opencode")] });
  const code = await readFile(join(folderOf("sol-opencode"), "index.js"), "utf8");
  expect(code.match(/^import .* from "(?!node:).*/gm)).toBeNull();
  expect((await sol("install")).stdout).toMatch(/up to date.*already in/s);
  expect(await config()).toBe(installed);
});

it.each([
  '{\n  // Mine.\n  "plugins": [\n    "other", // Keep.\n  ],\n}\n',
  '\uFEFF{\r\n\t"plugins": [\r\n\t\t{ "package": "other", "options": {} } /* last */\r\n\t]\r\n}',
  '{ "plugins": ["other"] }',
  '{ "plugins": [] }',
])("adds to %j, and takes away just what it added", async (original) => {
  const { sol, config, folderOf } = await userWith(original);
  await sol("install", "action-fusion");
  expect(await config()).toContain(JSON.stringify(folderOf("action-fusion")));
  expect((await sol("uninstall")).stdout).toContain("Your sessions carry on");
  expect(await config()).toBe(original);
  expect(await sol("uninstall")).toMatchObject({ code: 0, stdout: expect.stringContaining("Nothing to remove") });
});

it("installs named features in a project, and removes one of them", async () => {
  const { sol, project, folderOf } = await userWith();
  await sol("install", "reducer", "action-fusion", "--project");
  await sol("uninstall", "reducer", "--project");
  const { plugins } = JSON.parse(await readFile(join(project, "opencode.json"), "utf8"));
  expect(plugins).toEqual([folderOf("action-fusion")]);
});

it("changes nothing in a dry run", async () => {
  const { sol, config, dataDirectory } = await userWith("{}");
  expect((await sol("install", "--dry-run")).stdout).toContain("Would add");
  expect([await config(), existsSync(dataDirectory)]).toEqual(["{}", false]);
});

it("keeps a linked file's link and mode", async () => {
  const { sol, home, path, config } = await userWith();
  await writeFile(join(home, "dotfile"), "{}", { mode: 0o640 });
  await symlink(join(home, "dotfile"), path);
  await sol("install", "action-fusion");
  expect(await config()).toContain("action-fusion");
  expect([(await lstat(path)).isSymbolicLink(), (await stat(path)).mode & 0o777]).toEqual([true, 0o640]);
});

it.each([
  ['{\n "model": }', "line 2 is not valid JSON"],
  ['{ "plugins": "other" }', '"plugins" must be a list'],
])("leaves %j as it is, and says why", async (original, cause) => {
  const { sol, config, path } = await userWith(original);
  expect(await sol("install")).toMatchObject({ code: 1, stderr: expect.stringContaining(`${path}: ${cause}`) });
  expect(await config()).toBe(original);
});

it("refuses OpenCode 1, and a feature that does not exist", async () => {
  const { sol, home } = await userWith();
  await writeFile(join(home, "old"), "#!/bin/sh\necho 1.4.0\n", { mode: 0o755 });
  expect((await sol("install", "--opencode", join(home, "old"))).stderr).toContain("OpenCode 1.4.0 is not supported");
  expect((await sol("install", "reduser")).code).toBe(2);
});
