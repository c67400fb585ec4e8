import { call, startHost } from "@sol-opencode/live-host";
import { afterAll, beforeAll, expect, it } from "vitest";
import { CHECKOUT, configured, FILES, newSession, play, reads } from "./support/live.ts";
import { openTui } from "./support/tui.ts";

const test = (id) => call("shell", { command: `./scripts/test.sh ${id}` }, id);

let host: Awaited<ReturnType<typeof startHost>>;
beforeAll(async () => {
  host = await startHost({ plugins: [CHECKOUT], models: [{ window: 70_000 }], files: FILES });
});
afterAll(() => host?.stop());

it("follows a session from a loss to a saving, explains itself, and pauses", async (context) => {
  const session = await newSession(host);
  await play(session, "Hello.");
  const tui = await openTui(context, host, session, { rows: 50 });
  await tui.shows(/Lost +\$0\.00/);

  await play(session, "Go.", [test("first"), ...reads(0, 16)]);
  await tui.shows(/Finished work was folded/);
  await play(session, "Go on.", reads(16, 30));
  await tui.shows(/Saved +\$0\.\d+ \([\d.]+%\).*Context +[\d.]+K, [\d.]+K without.*Reducer +1 receipt/s);

  await tui.command("sol-pause", /Pause or resume/);
  await tui.shows(/Paused: \/sol-pause resumes/);
  expect((await play(session, "Test.", [test("paused")])).results.paused).toContain("test_case_7 PASSED");

  await tui.command("sol", /Show what sol-opencode has saved/);
  await tui.shows(/Latest decisions.*Did nothing: paused/s);
  await tui.press("End");
  await tui.shows(/Current summary.*Keep the running sums right/s);
  await tui.press("Escape");
  await expect.poll(tui.screen, { timeout: 20_000 }).not.toContain("esc close");

  await tui.command("sol-pause", /Pause or resume/);
  await tui.shows(/Resumed/);
  expect((await play(session, "Test.", [test("resumed")])).results.resumed).toContain("FAILED (exit 1)");
});

it("tells of a bad configuration in a toast", async (context) => {
  const project = await configured(host, "bad", { polcy: "priced" });
  const session = await newSession(host, { project });
  await play(session, "Hello.");
  const tui = await openTui(context, host, session, { project });
  await tui.shows(/"polcy"/);
  await tui.shows(/1 problem: see \/sol/);
});
