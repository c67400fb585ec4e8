import { isMarkable, placeMarks } from "../host/cache-marks.ts";
import type { RequestEvent } from "../host/types.ts";
import { shouldKeepForAnHour } from "../planner/lifetime.ts";
import type { Situation } from "../planner/offers.ts";
import { isStep, messagesOf } from "../transcript/transcript.ts";
import type { Setting } from "./setting.ts";

/** Places our own breakpoints where they do better than the host's. Returns whether they last an hour. */
export function markCache({ event, session, place }: Setting, sent: Situation): boolean {
  const hit = sent.cached();
  const sinceMark = session.ledger.cache.sinceLastHourMark(hit, place.now());
  const forAnHour = shouldKeepForAnHour(sent.tariff, sent.bytes, hit, sinceMark);
  const { entries } = sent.projection;
  const isHostEnough = !forAnHour && hit === sent.boundaries[entries.findLastIndex(isStep)];
  return !isHostEnough && pinHit(event, sent, hit, forAnHour) && forAnHour;
}

/** Puts a breakpoint on the entry that we expect to read, since the provider looks only a few steps back for one. */
export function pinHit(
  event: RequestEvent,
  { projection, boundaries }: Situation,
  hit: number,
  forAnHour = false,
): boolean {
  const pin = messagesOf(projection.entries.slice(0, Math.max(0, boundaries.indexOf(hit)))).length - 1;
  const { messages } = event;
  if (pin >= messages.length - 1 || !isMarkable(messages[pin]) || !isMarkable(messages.at(-1))) return false;
  placeMarks(event, pin, forAnHour);
  return true;
}
