import { execFile, spawnSync } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";

const HAS_TMUX = spawnSync("tmux", ["-V"]).status === 0;

/** OpenCode's real TUI on a session, in a tmux of its own. Outside CI, the test stops here if there is no tmux. */
export async function openTui(context, host, session, { project = host.project, rows = 40 } = {}) {
  context.skip(!HAS_TMUX && !process.env.CI, "tmux is not installed");
  const options = { cwd: project, env: { ...host.env, LANG: "C.UTF-8", COLORTERM: "truecolor" } };
  const tmux = async (...args) =>
    (await promisify(execFile)("tmux", ["-S", join(host.root, "tmux"), ...args], options)).stdout;
  await tmux("new-session", "-d", "-x", "140", "-y", `${rows}`, host.binary, "--server", host.url, "-s", session.id);
  context.onTestFinished(() => tmux("kill-server"));

  const screen = () => tmux("capture-pane", "-p");
  const shows = (pattern) => expect.poll(screen, { timeout: 40_000, interval: 200 }).toMatch(pattern);
  return {
    screen,
    shows,
    press: (key) => tmux("send-keys", key),
    /** Types a slash command, and runs it once the menu offers it under its title. */
    async command(name, title) {
      await tmux("send-keys", "-l", `/${name}`);
      await shows(title);
      await tmux("send-keys", "Enter");
    },
  };
}
