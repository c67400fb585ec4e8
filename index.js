// OpenCode 2.1 loads a folder by its root index and ignores "exports".
export { default } from "./packages/sol-opencode/src/index.ts";
