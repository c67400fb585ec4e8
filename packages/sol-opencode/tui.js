// OpenCode 2.1 finds a folder's TUI entry by this name.
export { default } from "./src/tui/index.ts";
