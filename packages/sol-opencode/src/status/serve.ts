import { textField } from "@sol-opencode/shared-core/host/calls";
import type { HostContext } from "@sol-opencode/shared-core/host/types";
import type { Monitor } from "@sol-opencode/shared-core/runtime/monitor";
import type { Notice } from "@sol-opencode/shared-core/runtime/notices";
import { describe } from "./describe.ts";
import { STATUS_RPC, type Toast } from "./protocol.ts";

/** Answers the TUI, which runs in another process. Resolves to a function that stops doing so. */
export async function serveStatus(ctx: HostContext, monitor: Monitor): Promise<() => Promise<void>> {
  const sessionOf = (input: unknown) => textField(input, "sessionID") ?? "";
  const { events, dispose } = await ctx.rpc.register(STATUS_RPC, {
    status: (input) => describe(monitor, sessionOf(input)),
    async togglePause(input) {
      const sessionID = sessionOf(input);
      await monitor.setPaused(sessionID, !(await monitor.status(sessionID)).paused);
      return describe(monitor, sessionID);
    },
    problems: async () => ({ toasts: monitor.problems().flatMap(toastsFor) }),
  });
  // With no TUI listening, a lost event costs nothing.
  const ignore = () => undefined;
  const unsubscribe = monitor.subscribe({
    changed: (sessionID) => void events.emit("changed", { sessionID }).catch(ignore),
    notice(notice) {
      for (const toast of toastsFor(notice)) events.emit("toast", { ...toast }).catch(ignore);
    },
  });
  return () => {
    unsubscribe();
    return dispose();
  };
}

/** A warning waits in the panel, and does not interrupt. */
function toastsFor({ kind, ...notice }: Notice): Toast[] {
  return kind === "warning" ? [] : [{ ...notice, variant: kind === "compaction" ? "info" : "error" }];
}
