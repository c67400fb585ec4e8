import type { Plugin } from "@opencode/plugin";
import { call, type FakeHost } from "@sol-opencode/fake-host";
import { LARGE_BYTES, largeResult } from "./history.ts";
import { type Figure, liveBytes, withBundle } from "./measure.ts";

const RESULTS = 400;

/** fake-host frees a session only when it is deleted. The plugin is not told, so for it the session has just ended. */
const unawareOfDeletions = (ctx: Plugin.Context): Plugin.Context => ({
  ...ctx,
  event: {
    async *subscribe(options) {
      for await (const event of ctx.event.subscribe(options)) if (event.type !== "session.deleted") yield event;
    },
  },
});

let placeholders = 0;

const SETUP = {
  host: { models: [{ window: 1e9 }] },
  options: { policy: "published" },
  wrap: unawareOfDeletions,
  /** The provider's cache would keep every text that reached it. */
  async after(ctx: Plugin.Context) {
    await ctx.session.hook("context", (event) => {
      placeholders = JSON.stringify(event.messages).split("retrieve: obs_recall").length - 1;
      event.messages = event.messages.slice(0, 1);
    });
  },
};

export async function memoryFigures(): Promise<Figure[]> {
  const growth = await withBundle(SETUP, async (host) => {
    for (let session = 0; session < 500; session++) await playAndForget(host, 3);
    const early = liveBytes();
    for (let session = 0; session < 1000; session++) await playAndForget(host, 3);
    return liveBytes() / early;
  });
  const kept = await withBundle(SETUP, async (host) => {
    const before = liveBytes();
    await playAndForget(host, RESULTS);
    return (liveBytes() - before) / (RESULTS * LARGE_BYTES);
  });
  return [
    { name: "Memory after 1,000 more finished sessions ÷ before", value: growth, limit: 1.05 },
    { name: "Memory held for a session ÷ its archived text", value: kept, limit: 0.25 },
  ];
}

async function playAndForget(host: FakeHost, results: number): Promise<void> {
  const session = await host.session();
  const reads = Array.from({ length: results }, (_, index) => ({
    ...call("read", { path: `${index}.ts` }),
    result: { content: largeResult(`file${index}`) },
  }));
  const idle = () => call("read", { path: "none" });
  await session.run("Go.", [reads, idle(), idle()]);
  if (placeholders !== results) throw new Error("Not every result was archived");
  await session.delete();
  // fake-host also keeps what the plugin has told the TUI.
  (host.rpcEvents() as unknown[]).length = 0;
}
