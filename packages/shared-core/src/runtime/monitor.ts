import type { DecisionRun } from "../ledger/ledger.ts";
import type { Totals } from "../ledger/totals.ts";
import { MECHANISMS, type MechanismName } from "./mechanism.ts";
import type { MechanismState, Members } from "./members.ts";
import type { Notice } from "./notices.ts";
import type { Place } from "./place.ts";
import type { Sessions } from "./sessions.ts";

export interface SessionStatus {
  readonly paused: boolean;
  readonly totals: Totals;
  /** The latest request's size in tokens, with us and without. */
  readonly context: { readonly tokens: number; readonly plainTokens: number } | undefined;
  /** Oldest first. A price is in tokens at the input price. */
  readonly decisions: readonly DecisionRun[];
  readonly usdPerToken: number | undefined;
  readonly summary: string | undefined;
}

/** What a user interface may see of a runtime, and do to it. */
export interface Monitor {
  mechanisms(): { name: MechanismName; state: MechanismState }[];
  policy(): string;
  problems(): Notice[];
  status(sessionID: string): Promise<SessionStatus>;
  setPaused(sessionID: string, paused: boolean): Promise<void>;
  /** Returns a function that stops the calls. The listeners must not throw. */
  subscribe(listeners: { changed(sessionID: string): void; notice(notice: Notice): void }): () => void;
}

export function createMonitor(place: Place, members: Members, sessions: Sessions): Monitor {
  return {
    mechanisms: () => MECHANISMS.map((name) => ({ name, state: members.stateOf(name) })),
    policy: () => place.settings.policy,
    problems: () => place.notices.problems,

    async status(sessionID) {
      await sessions.refresh(sessionID);
      const { ledger, view } = await sessions.use(sessionID, async (session) => session, false);
      const last = ledger.lastRequest;
      const tokensOf = (bytes: number) => Math.round(bytes / (last?.bytesPerToken ?? 1));
      return structuredClone({
        paused: view.paused,
        totals: ledger.totals,
        context: last && { tokens: tokensOf(last.sent.bytes), plainTokens: tokensOf(last.plain.bytes) },
        decisions: ledger.decisions,
        usdPerToken: last?.usdPerToken,
        summary: view.folds.at(-1)?.summary,
      });
    },

    async setPaused(sessionID, paused) {
      await place.notices.failOpen("Saving the pause", () =>
        sessions.use(sessionID, ({ view }) => view.setPaused(paused), false),
      );
      place.changed(sessionID);
    },

    subscribe({ changed, notice }) {
      place.events.on("changed", changed).on("notice", notice);
      return () => place.events.off("changed", changed).off("notice", notice);
    },
  };
}
