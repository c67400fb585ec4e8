import { isDeepStrictEqual } from "node:util";
import type { RecallTool } from "../archive/tool-names.ts";
import { createExclusions, type Exclusions } from "../config/exclusions.ts";
import type { LoadedConfig } from "../config/load.ts";
import { type Config, DEFAULT_CONFIG, isEnabled } from "../config/schema.ts";
import { type HostMember, missingMembers } from "../host/members.ts";
import type { HostContext, ModelRef } from "../host/types.ts";
import { MECHANISMS, type Mechanism, type MechanismName, type Part } from "./mechanism.ts";
import { type Place, SHARED_KEYS } from "./place.ts";

const RUNTIME_NEEDS: readonly HostMember[] = ["session.hook", "tool.hook", "tool.transform", "event.subscribe"];

/** One installed copy of a mechanism. */
export interface Applicant {
  readonly ctx: HostContext;
  readonly mechanism: Mechanism;
  readonly loaded: LoadedConfig;
  readonly dataDirectory: string;
}

export interface Running {
  readonly name: MechanismName;
  readonly part: Part;
  readonly exclusions: Exclusions;
}

export type MechanismState = "on" | "off" | "failed" | "not installed";

/** Which mechanisms run in a location. Of two copies of one, the second stands by until the first leaves. */
export class Members {
  readonly #applicants: Applicant[] = [];
  readonly #running = new Map<Applicant, Running>();
  readonly #failed = new Set<Applicant>();
  readonly #place: Place;
  #settingsSource: string | undefined;

  constructor(place: Place) {
    this.#place = place;
  }

  get isEmpty(): boolean {
    return this.#applicants.length === 0;
  }

  /** In hook order. */
  get running(): Running[] {
    return MECHANISMS.flatMap((name) => [...this.#running.values()].filter((member) => member.name === name));
  }

  /** Those that are running, and those that could not start but may have left something to recall. */
  get #present(): Applicant[] {
    return this.#applicants.filter((applicant) => this.#running.has(applicant) || this.#failed.has(applicant));
  }

  /** The context that carries the hooks, if any are needed. */
  get carrier(): HostContext | undefined {
    return this.#present.find(({ ctx }) => missingMembers(ctx, RUNTIME_NEEDS).length === 0)?.ctx;
  }

  needs(tool: RecallTool): boolean {
    return this.#present.some(({ mechanism }) => mechanism.recall === tool);
  }

  servingAgent(agent: string | undefined, model: ModelRef | undefined): Running[] {
    return this.running.filter(({ exclusions }) => !exclusions.coversAgent(agent, model));
  }

  stateOf(name: MechanismName): MechanismState {
    const applicant = this.#firstCopy(name);
    if (!applicant) return "not installed";
    return this.#running.has(applicant) ? "on" : this.#failed.has(applicant) ? "failed" : "off";
  }

  add(applicant: Applicant): void {
    this.#applicants.push(applicant);
    if (this.#firstCopy(applicant.mechanism.name) === applicant) this.#start(applicant);
  }

  async remove(applicant: Applicant): Promise<void> {
    const { name } = applicant.mechanism;
    const wasFirst = this.#firstCopy(name) === applicant;
    const running = this.#running.get(applicant);
    this.#applicants.splice(this.#applicants.indexOf(applicant), 1);
    this.#running.delete(applicant);
    this.#failed.delete(applicant);
    await this.#place.notices.failOpen(`Stopping ${name}`, () => running?.part.dispose?.());
    const standby = wasFirst && this.#firstCopy(name);
    if (standby) this.#start(standby);
  }

  /** A copy that is switched off gives way to one that is not. */
  #firstCopy(name: MechanismName): Applicant | undefined {
    const copies = this.#applicants.filter(({ mechanism }) => mechanism.name === name);
    return copies.find(({ loaded }) => !loaded.ok || isEnabled(loaded.config, name)) ?? copies[0];
  }

  #start(applicant: Applicant): void {
    const { mechanism, loaded } = applicant;
    const { name } = mechanism;
    const { notices } = this.#place;
    if (!loaded.ok) {
      const message = `Bad configuration in ${loaded.source}: ${loaded.problems.join("; ")}. Nothing new is started until it is fixed.`;
      notices.once(message, "configuration", message);
      this.#failed.add(applicant);
      return;
    }
    if (!isEnabled(loaded.config, name)) return;
    try {
      this.#running.set(applicant, this.#run(applicant, this.#withSharedSettings(loaded.config, loaded.source, name)));
    } catch (error) {
      notices.once(`off ${name}`, "turned_off", `${name} is off: ${error instanceof Error ? error.message : error}.`);
      this.#failed.add(applicant);
    }
  }

  #run({ ctx, mechanism, dataDirectory }: Applicant, config: Config): Running {
    const missing = missingMembers(ctx, [...RUNTIME_NEEDS, ...mechanism.needs]);
    if (missing.length > 0) throw new Error(`this version of OpenCode has no ${missing.join(" or ")}`);
    const { notices, now } = this.#place;
    const exclusions = createExclusions(config.exclude, ctx.location.directory);
    const failed = (error: unknown) => notices.failure(mechanism.name, error);
    const warn = (key: string, message: string) => notices.once(key, "warning", message);
    return {
      name: mechanism.name,
      exclusions,
      part: mechanism.start({ ctx, config, exclusions, dataDirectory, now, warn, failed }),
    };
  }

  #withSharedSettings(config: Config, source: string, name: MechanismName): Config {
    const place = this.#place;
    if (this.#settingsSource === undefined) {
      this.#settingsSource = `${name} (${source})`;
      place.settings = config;
    }
    const differing = SHARED_KEYS.filter((key) => !isDeepStrictEqual(config[key], place.settings[key]));
    if (differing.length > 0) {
      const values = differing.map(
        (key) => `${key} ${JSON.stringify(place.settings[key] ?? DEFAULT_CONFIG[key] ?? null)}`,
      );
      const message = `${name} (${source}) disagrees with ${this.#settingsSource}, which came first and decides: ${values.join(", ")}.`;
      place.notices.once(`disagreement ${differing.join()}`, "configuration", message);
    }
    const { policy, cacheWriteReadRatio, cacheMarks, archive } = place.settings;
    return { ...config, policy, cacheWriteReadRatio, cacheMarks, archive };
  }
}
