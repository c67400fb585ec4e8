// OpenCode 2.1 loads a folder by its root index and ignores "exports".
export { default } from "./src/index.ts";
