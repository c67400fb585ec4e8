// OpenCode 2.1 finds a folder's TUI entry by this name.
export { default } from "./packages/sol-opencode/src/tui/index.ts";
