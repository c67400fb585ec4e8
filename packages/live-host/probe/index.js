export { default } from "../src/probe.ts";
