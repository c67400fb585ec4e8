import type { Plugin } from "@opencode/plugin/tui";
import { jsx } from "@opentui/solid/jsx-runtime";
import type { Line, Section, Status, Tone } from "../status/protocol.ts";

// No JSX here: OpenCode compiles it only in a local folder, not in an installed package.

const TITLE = "sol-opencode";
const UNAVAILABLE: Line = { text: "Waiting for the plugin", tone: "muted" };

export const panel = (ctx: Plugin.Context, status: () => Status | undefined) =>
  jsx("box", { children: () => section(ctx, { title: TITLE, lines: status()?.panel ?? [UNAVAILABLE] }) });

export function detail(ctx: Plugin.Context, status: () => Status | undefined) {
  const hint = text(ctx, `${TITLE}   ↑↓ scroll, esc close`, "muted");
  const sections = () => (status()?.detail ?? [{ title: TITLE, lines: [UNAVAILABLE] }]).map((one) => section(ctx, one));
  const height = Math.max(8, Math.floor(ctx.renderer.height * 0.7));
  const body = jsx("scrollbox", { height, focused: true, children: jsx("box", { gap: 1, children: sections }) });
  return jsx("box", { paddingLeft: 2, paddingRight: 2, paddingBottom: 1, gap: 1, children: [hint, body] });
}

function section(ctx: Plugin.Context, { title, lines }: Section) {
  const width = Math.max(0, ...lines.map(({ label = "" }) => label.length)) + 2;
  const rows = lines.map(({ label, text: value, tone = "base" }) => {
    const name = label === undefined ? [] : [jsx("box", { width, flexShrink: 0, children: text(ctx, label, "muted") })];
    return jsx("box", { flexDirection: "row", children: [...name, text(ctx, value, tone)] });
  });
  return jsx("box", { children: [text(ctx, jsx("b", { children: title }), "base"), ...rows] });
}

function text({ theme }: Plugin.Context, children: string | object, tone: Tone) {
  const fg = tone === "base" || tone === "muted" ? theme.text[tone] : theme.text.feedback[tone].base;
  return jsx("text", { fg, children });
}
