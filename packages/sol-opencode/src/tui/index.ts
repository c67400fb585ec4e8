import type { Plugin } from "@opencode/plugin/tui";
import type { Toast } from "../status/protocol.ts";
import { type Client, connect } from "./client.ts";
import { detail, panel } from "./views.ts";

const PROBLEM_TOAST_MS = 12_000;

const plugin: Plugin.Definition = {
  id: "sol-opencode",
  setup(ctx) {
    const client = connect(ctx);
    ctx.ui.slot({
      append: "sidebar.content",
      render: (slot) =>
        panel(
          ctx,
          client.watch(() => slot.sessionID),
        ),
    });
    addCommands(ctx, client);
    return showToasts(ctx, client);
  },
};
export default plugin;

function addCommands(ctx: Plugin.Context, client: Client): void {
  const say = (message: string) => ctx.ui.toast.show({ title: "sol-opencode", message });
  const command = (name: string, title: string, run: (sessionID: string) => Promise<void> | void) => ({
    id: `sol-opencode.${name}`,
    title,
    palette: true as const,
    slash: { name },
    run() {
      const route = ctx.ui.router.current();
      return route.type === "session" ? run(route.sessionID) : say("Open a session first.");
    },
  });

  const commands = [
    command("sol", "Show what sol-opencode has saved, and why", (sessionID) => {
      ctx.ui.dialog.show(() =>
        detail(
          ctx,
          client.watch(() => sessionID),
        ),
      );
      ctx.ui.dialog.set({ size: "xlarge", centered: true });
    }),
    command("sol-pause", "Pause or resume sol-opencode in this session", async (sessionID) => {
      const status = await client.togglePause(sessionID).catch(() => undefined);
      if (!status) return say("The plugin did not answer, so nothing has changed.");
      say(status.paused ? "Paused: no new rewrites or receipts in this session." : "Resumed.");
    }),
  ];
  ctx.keymap.layer(() => ({ mode: "global", commands }));
}

/** Returns a function that stops them. */
function showToasts(ctx: Plugin.Context, client: Client): () => void {
  const told = new Set<string>();
  function show(toast: Toast) {
    const isProblem = toast.variant === "error";
    if (isProblem && told.has(toast.message)) return;
    told.add(toast.message);
    ctx.ui.toast.show({ title: "sol-opencode", ...toast, ...(isProblem && { duration: PROBLEM_TOAST_MS }) });
  }
  client.problems().then(
    (toasts) => toasts.forEach(show),
    () => undefined,
  );
  return client.onToast(show);
}
