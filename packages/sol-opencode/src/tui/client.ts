import type { Plugin } from "@opencode/plugin/tui";
import { createEffect, createSignal, onCleanup } from "solid-js";
import { STATUS_RPC, type Status, type Toast } from "../status/protocol.ts";

export type Client = ReturnType<typeof connect>;

/** The TUI's side of the status protocol. */
export function connect(ctx: Plugin.Context) {
  const rpc = ctx.client.rpc(STATUS_RPC);
  /** A session's plugins run in its own folder, which need not be the TUI's. */
  const at = (sessionID = "") => {
    const location = ctx.data.session.get(sessionID)?.location ?? ctx.location;
    return location ? { location } : {};
  };

  return {
    togglePause: async (sessionID: string) => (await rpc.togglePause({ sessionID }, at(sessionID))) as Status,
    problems: async () => ((await rpc.problems({}, at())) as { toasts: Toast[] }).toasts,
    onToast: (show: (toast: Toast) => void) => rpc.events.on("toast", ({ data }) => show(data as object as Toast)),

    /** A session's status, kept current for as long as the calling view is shown. */
    watch(sessionID: () => string): () => Status | undefined {
      const [status, setStatus] = createSignal<Status>();
      createEffect(() => {
        const id = sessionID();
        let newest = 0;
        async function refresh() {
          const turn = ++newest;
          const answer = await rpc.status({ sessionID: id }, at(id)).catch(() => undefined);
          if (turn === newest && id === sessionID()) setStatus(answer as Status | undefined);
        }
        void refresh();
        onCleanup(rpc.events.on("changed", ({ data }) => (data.sessionID === id ? refresh() : undefined)));
      });
      return status;
    },
  };
}
