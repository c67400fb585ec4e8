import { spawn } from "node:child_process";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { createFakeHost } from "@sol-opencode/fake-host";
import plugin from "./plugin/index.js";
import { contract, OPTIONS } from "./suite.ts";

async function shell(command, { directory, signal }) {
  const child = spawn("bash", ["-c", command], { cwd: directory, signal });
  const [output, [exit]] = await Promise.all([buffer(child.stdout), once(child, "exit")]);
  return { output, exit };
}

contract(async () => {
  const host = await createFakeHost({ ...OPTIONS, shell });
  await host.load(plugin);
  return { host, rpc: (method, input) => host.rpc(`contract/${method}`, input) };
});
