import { fileURLToPath } from "node:url";
import { startHost } from "../../src/index.ts";
import { contract, OPTIONS } from "./suite.ts";

contract(async () => {
  const host = await startHost({ ...OPTIONS, plugins: [fileURLToPath(new URL("plugin", import.meta.url))] });
  return { host, rpc: (method, input) => host.rpc(`contract/${method}`, input) };
});
