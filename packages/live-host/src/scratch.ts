import { randomUUID } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Files, HostOptions, Model } from "./options.ts";

const PROBE = fileURLToPath(new URL("../probe", import.meta.url));
/** These would look for model servers on the developer's machine. */
const LOCAL_PROVIDERS = ["ollama", "lmstudio", "vllm"];

/** An environment that keeps OpenCode inside `root`, with none of the caller's settings or keys. */
export function scratchEnvironment(root: string, options: HostOptions) {
  const password = randomUUID();
  return {
    PATH: process.env.PATH ?? "",
    HOME: root,
    TMPDIR: root,
    XDG_CONFIG_HOME: join(root, "config"),
    XDG_DATA_HOME: options.shareDataWith ? dirname(options.shareDataWith.dataDirectory) : join(root, "data"),
    XDG_CACHE_HOME: join(root, "cache"),
    XDG_STATE_HOME: join(root, "state"),
    OPENCODE_DISABLE_AUTOUPDATE: "1",
    OPENCODE_DISABLE_MODELS_FETCH: "1",
    OPENCODE_DISABLE_FREE_MODELS: "1",
    OPENCODE_DISABLE_CLAUDE_CODE: "1",
    OPENCODE_SERVER_PASSWORD: password,
    OPENCODE_PASSWORD: password,
    ...options.env,
  };
}

/** The global `opencode.json`. */
export function globalConfig(options: HostOptions, models: readonly Model[], endpointURL: string): object {
  const provider = ({ providerID, protocol }: Model) => ({
    package: `@opencode/ai/providers/${protocol}`,
    settings: { baseURL: `${endpointURL}/${providerID}/v1`, apiKey: "scripted-api-key" },
    models: Object.fromEntries(
      models
        .filter((model) => model.providerID === providerID)
        .map(({ id, window, maxOutput, prices }) => [
          id,
          { limit: { context: window, output: maxOutput }, cost: prices },
        ]),
    ),
  });
  return {
    model: `${models[0]?.providerID}/${models[0]?.id}`,
    providers: Object.fromEntries(models.map((model) => [model.providerID, provider(model)])),
    update: "disable",
    share: "disabled",
    snapshots: false,
    permissions: options.permissions,
    plugins: [
      ...LOCAL_PROVIDERS.map((name) => `-opencode.provider.${name}`),
      { package: PROBE, options: options.recordHistory ? { historyURL: `${endpointURL}/history` } : {} },
      ...(options.plugins ?? []),
    ],
    ...options.config,
  };
}

export async function writeFiles(directory: string, files: Files): Promise<void> {
  await mkdir(directory, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    const path = join(directory, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content, { mode: typeof content === "string" && content.startsWith("#!") ? 0o755 : 0o644 });
  }
}
