import { RECALL_TOOLS } from "../archive/tool-names.ts";
import type { ToolSpec } from "../host/tools.ts";
import type { HostContext } from "../host/types.ts";
import { type Store, storageError } from "../store/store.ts";
import { Attachment } from "./attachment.ts";
import { createHandlers } from "./handlers.ts";
import type { LiveSession } from "./live-session.ts";
import { type Applicant, Members } from "./members.ts";
import { createMonitor, type Monitor } from "./monitor.ts";
import { Place } from "./place.ts";
import { RECALL_SPECS } from "./recall-tools.ts";
import { Sessions } from "./sessions.ts";

/** Raise this when `Mechanism`, `Part`, `Session` or the offers change, since copies of other releases share them. */
export const RUNTIME_VERSION = 1;

const FIRST_CLEAN_MS = 5000;
const CLEAN_EVERY_MS = 10 * 60_000;

/** One for each location, however the mechanisms were installed. It owns the hooks, the tools and the sessions. */
export class Runtime {
  readonly version: number = RUNTIME_VERSION;
  readonly monitor: Monitor;
  readonly #place: Place;
  readonly #members: Members;
  readonly #sessions: Sessions;
  #attachment: Attachment | undefined;
  #cleaning: NodeJS.Timeout | undefined;

  constructor(ctx: HostContext, store: Store, now: () => number) {
    this.#place = new Place(ctx, store, now);
    this.#members = new Members(this.#place);
    this.#sessions = new Sessions(this.#place);
    this.monitor = createMonitor(this.#place, this.#members, this.#sessions);
    if (store.refusal) this.#place.notices.failure("Opening the archive", storageError(store.refusal));
  }

  get isEmpty(): boolean {
    return this.#members.isEmpty;
  }

  async add(applicant: Applicant): Promise<void> {
    this.#members.add(applicant);
    await this.#reconcile();
  }

  async remove(applicant: Applicant): Promise<void> {
    await this.#members.remove(applicant);
    await this.#reconcile();
  }

  /** Its name and shape never change, so that a copy of any release can call it. */
  turnAway(message: string): void {
    this.#place.notices.once(message, "turned_off", message);
  }

  async #reconcile(): Promise<void> {
    const { carrier } = this.#members;
    await this.#place.notices.failOpen("Joining OpenCode", async () => {
      if (carrier !== this.#attachment?.ctx) await this.#moveTo(carrier);
      await this.#attachment?.offer(this.#tools());
    });
  }

  async #moveTo(carrier: HostContext | undefined): Promise<void> {
    clearTimeout(this.#cleaning);
    await this.#attachment?.detach();
    this.#attachment = carrier && new Attachment(carrier, this.#place.notices);
    if (!carrier) return this.#sessions.closeAll();
    this.#place.ctx = carrier;
    await this.#attachment?.attach(createHandlers(this.#place, this.#members, this.#sessions));
    this.#cleanAfter(FIRST_CLEAN_MS);
  }

  #tools(): ToolSpec<string>[] {
    const recallTools = RECALL_TOOLS.filter((tool) => this.#members.needs(tool)).map((tool) => RECALL_SPECS[tool]);
    const tools: ToolSpec<LiveSession>[] = [
      ...recallTools,
      ...this.#members.running.flatMap(({ part }) => part.tools ?? []),
    ];
    return tools.map((tool) => ({
      ...tool,
      run: (input, sessionID, callID) => this.#sessions.use(sessionID, (session) => tool.run(input, session, callID)),
    }));
  }

  #cleanAfter(delay: number): void {
    this.#cleaning = setTimeout(() => {
      this.#cleanAfter(CLEAN_EVERY_MS);
      this.#sessions.dropIdle();
      // Without a valid configuration the limits are unknown, and the defaults might remove what the user wants kept.
      if (this.#members.running.length === 0) return;
      void this.#place.notices.failOpen("Cleaning the archive", () => this.#place.quota.clean());
    }, delay).unref();
  }
}
