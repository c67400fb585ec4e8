import { randomUUID } from "node:crypto";
import type { Plugin } from "@opencode/plugin";
import { HEADERS } from "./model/request.ts";

/** Runs inside OpenCode. The wire does not say whose request it is or what it is for, so this adds headers that do. */
export default {
  id: "live-host.probe",
  async setup(ctx) {
    await ctx.session.hook("model.request", async (event) => {
      event.headers[HEADERS.session] = event.sessionID;
      event.headers[HEADERS.kind] = event.kind;
      if (typeof ctx.options.historyURL !== "string") return;

      const key = randomUUID();
      const history = await ctx.session.context({ sessionID: event.sessionID });
      await fetch(ctx.options.historyURL, { method: "POST", body: JSON.stringify({ key, history }) });
      event.headers[HEADERS.history] = key;
    });
  },
} satisfies Plugin.Plugin;
