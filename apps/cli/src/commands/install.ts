import { join } from "node:path";
import { Argument, Command } from "@commander-js/extra-typings";
import { buildOf } from "#builds";
import type { Context } from "../context.ts";
import { Failure } from "../failure.ts";
import { buildsDirectory, holdsBuild, writeBuild } from "../install/build-folder.ts";
import { newConfigFile, readConfigFiles, type Scope, writeConfigFile } from "../install/config-files.ts";
import { addEntry, repointEntry } from "../install/plugin-list.ts";
import { BUNDLE, PLUGINS, type PluginName, pluginIdOf } from "../install/plugins.ts";
import { isUnsupported, openCodeVersion } from "../opencode/version.ts";
import { dryRunOption, openCodeOption, projectOption } from "../options.ts";
import { VERSION } from "../package.ts";

export const installCommand = (context: Context) =>
  new Command("install")
    .summary("add the plugins to OpenCode's configuration")
    .description(
      "Put a self-contained build in OpenCode's data folder, and name it in opencode.json or opencode.jsonc.",
    )
    .addArgument(new Argument("[plugins...]", `${BUNDLE}, the default, is all four features`).choices(PLUGINS))
    .addOption(projectOption())
    .addOption(dryRunOption())
    .addOption(openCodeOption())
    .action(async (names, { project, dryRun = false, opencode }) => {
      const { terminal } = context;
      const version = await openCodeVersion(context, opencode).catch(() => undefined);
      // OpenCode 1 refuses to start on a configuration that has OpenCode 2's keys.
      if (version && isUnsupported(version)) {
        throw new Failure(`OpenCode ${version} is not supported`, "Upgrade to OpenCode 2, or name it with --opencode.");
      }
      for (const name of new Set<PluginName>(names.length > 0 ? names : [BUNDLE])) {
        await install(context, name, project ? "project" : "global", dryRun);
      }
      if (project)
        terminal.line("The entry names a folder on this machine, so others who share the file cannot use it.");
      terminal.line(
        dryRun ? "Nothing was changed." : "Restart OpenCode if it is running, then check with the doctor command.",
      );
    });

async function install(context: Context, name: PluginName, scope: Scope, dryRun: boolean): Promise<void> {
  const { terminal } = context;
  const files = await readConfigFiles(context, scope);
  const folder = join(buildsDirectory(context.env), name);
  const build = await buildOf(name);

  if (await holdsBuild(folder, build)) terminal.line(`${name} ${VERSION} is up to date in ${folder}`);
  else {
    if (!dryRun) await writeBuild(folder, build);
    terminal.line(`${dryRun ? "Would put" : "Put"} ${name} ${VERSION} in ${folder}`);
  }

  const file =
    files.find(({ entries }) => entries.some(({ plugin }) => plugin === name)) ??
    files.findLast(({ entries }) => entries.length > 0) ??
    files[0] ??
    newConfigFile(context, scope);
  const copies = file.entries.filter(({ plugin }) => plugin === name);
  const [other] = copies;
  if (copies.some(({ spec }) => spec === folder)) terminal.line(`It is already in ${file.path}`);
  else {
    // OpenCode fails a second plugin with the same id, so another copy's entry is taken over, options and all.
    const text = other ? repointEntry(file.text, other, folder) : addEntry(file.text, folder);
    if (!dryRun) await writeConfigFile(file.path, text);
    const replaced = other ? `, in place of ${other.spec}` : "";
    terminal.line(`${dryRun ? "Would add" : "Added"} it to "plugins" in ${file.path}${replaced}`);
  }

  const offSwitch = `-${pluginIdOf(name)}`;
  const off = files.find(({ entries }) => entries.some(({ spec }) => spec === offSwitch));
  if (off) terminal.warn(`"${offSwitch}" in ${off.path} turns it off. Remove that entry.`);
}
