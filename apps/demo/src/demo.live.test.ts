import { expect, it } from "vitest";
import { play } from "./play.ts";
import { mechanisms } from "./report.ts";

it("finishes its task with all four mechanisms at work", async () => {
  const requests = await play(true, () => {});
  expect(mechanisms(requests).match(/│ [1-9]\d* /g)).toHaveLength(4);
});
