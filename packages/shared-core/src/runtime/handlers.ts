import { CODE_MODE_TOOL } from "../host/tools.ts";
import type { HostEvent, ToolBeforeEvent } from "../host/types.ts";
import { handleRequest } from "../request/handle.ts";
import { inheritFolder } from "../store/fork.ts";
import type { Handlers } from "./attachment.ts";
import type { LiveSession } from "./live-session.ts";
import type { Part } from "./mechanism.ts";
import type { Members, Running } from "./members.ts";
import type { Place } from "./place.ts";
import type { Sessions } from "./sessions.ts";

/** Routes each hook and event to its session, and then to the mechanisms in their order. */
export function createHandlers(place: Place, members: Members, sessions: Sessions): Handlers {
  async function eachPart(running: readonly Running[], call: (part: Part) => Promise<void> | void) {
    for (const { name, part } of running) await place.notices.failOpen(name, () => call(part));
  }

  /** A script parses the results of its own calls, which the model never sees. */
  function serving({ tool, id, agent }: Omit<ToolBeforeEvent, "input">, session: LiveSession): Running[] {
    const isNested = tool !== CODE_MODE_TOOL && session.scripts.has(id);
    return isNested ? [] : members.servingAgent(agent, session.model);
  }

  return {
    request: (kind, event) =>
      sessions.use(
        event.sessionID,
        (session) => handleRequest({ place, members, session }, kind, event),
        kind === "context",
      ),

    async prompt(event) {
      await sessions.refresh(event.sessionID);
      const onPrompt = (session: LiveSession) => eachPart(members.running, (part) => part.onPrompt?.(event, session));
      await sessions.use(event.sessionID, onPrompt, false);
    },

    beforeTool: (event) =>
      sessions.use(event.sessionID, async (session) => {
        if (event.tool === CODE_MODE_TOOL) session.scripts.add(event.id);
        await eachPart(serving(event, session), (part) => part.beforeTool?.(event, session));
      }),

    afterTool: (event) =>
      sessions.use(event.sessionID, async (session) => {
        if (event.tool === CODE_MODE_TOOL) session.scripts.delete(event.id);
        await eachPart(serving(event, session), (part) => part.afterTool?.(event, session));
      }),

    async event(event) {
      const sessionID = "sessionID" in event.data ? event.data.sessionID : undefined;
      if (typeof sessionID !== "string") return;
      // Every location hears every event, but has in memory only the sessions that are its own.
      const session = await sessions.find(sessionID);
      if (session) await eachPart(members.running, (part) => part.onEvent?.(event, session));
      await follow(event, sessionID, session);
    },
  };

  async function follow(event: HostEvent, sessionID: string, session: LiveSession | undefined): Promise<void> {
    switch (event.type) {
      case "session.step.ended": {
        const { input, cache } = event.data.tokens;
        const usage = { tokens: input + cache.read + cache.write, read: cache.read };
        return session?.calibration.report(event.data.assistantMessageID, usage);
      }
      case "session.compaction.ended":
        return session?.calibration.forgetCount();
      case "session.execution.interrupted":
        return sessions.endRun(sessionID, true);
      case "session.execution.succeeded":
      case "session.execution.failed":
        return sessions.endRun(sessionID, false);
      case "session.renamed":
        return session?.record({ type: "session", project: place.ctx.location.directory, title: event.data.title });
      case "session.forked":
        // At once, since the origin may be deleted before the fork is first used.
        return inheritFolder(place.store, event.data.parentID, sessionID);
      case "session.deleted":
        await sessions.close(sessionID);
        return place.store.removeSession(sessionID);
    }
  }
}
