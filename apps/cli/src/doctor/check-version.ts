import { isUnsupported, TESTED_VERSIONS } from "../opencode/version.ts";
import { type Finding, findingsOf } from "./finding.ts";

const { ok, warning, problem } = findingsOf("opencode");

export function checkVersion(version: string): Finding {
  if (TESTED_VERSIONS.includes(version)) return ok(`OpenCode ${version} is a tested version.`);
  const tested = TESTED_VERSIONS.join(" or ");
  if (isUnsupported(version)) return problem(`OpenCode ${version} is not supported.`, `Upgrade to OpenCode ${tested}.`);
  return warning(`OpenCode ${version} has not been tested, and may well work.`, `If it does not, use ${tested}.`);
}
