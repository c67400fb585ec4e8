import { tiersOf } from "../options.ts";
import type { World } from "../world.ts";
import { blocksOf, stringsIn } from "./blocks.ts";
import type { Usage } from "./cache.ts";
import { createRequest, type ModelRequest } from "./request.ts";
import type { Answer, Script } from "./script.ts";

/** A cache entry that lasts an hour costs this many times the input price. */
const HOUR_WRITE_FACTOR = 2;

type Outgoing = Omit<ModelRequest, "results" | "text" | "usage" | "dollars">;

/** Bills a request and plays the script's answer. */
export async function send(world: World, script: Script, outgoing: Outgoing) {
  const usage = world.cache.use(blocksOf(outgoing), outgoing.model, world.clock.now());
  const request = createRequest({ ...outgoing, usage: { ...usage, output: 0 } });
  request.dollars = dollarsFor(request);
  world.requests.push(request);
  const answer = await script.reply(request).catch((error: unknown) => {
    world.scriptErrors.push(error);
    throw error;
  });
  if ("httpStatus" in answer) throw new Error(`The provider answered ${answer.httpStatus}`);
  request.usage = { ...usage, output: Math.ceil(answerBytes(answer) / outgoing.model.bytesPerToken) };
  request.dollars = dollarsFor(request);
  return { request, answer };
}

const promptTokens = (usage: Usage) => usage.input + usage.cacheRead + usage.cacheWrite;

function answerBytes({ reasoning, text, calls = [] }: Answer): number {
  const said = stringsIn([reasoning, text, calls.map(({ id, name, input }) => [id, name, input])]);
  return Buffer.byteLength(said.join(" "));
}

function dollarsFor({ usage, model }: ModelRequest): number {
  const prices = tiersOf(model).findLast(({ tier }) => (tier?.size ?? -1) < promptTokens(usage));
  if (!prices) return 0;
  // Where every prefix is cached, a write fee applies to all that is new.
  const input = model.protocol === "anthropic" ? prices.input : Math.max(prices.input, prices.cache.write);
  const perMillion =
    usage.input * input +
    usage.cacheRead * prices.cache.read +
    (usage.cacheWrite - usage.cacheWriteHour) * prices.cache.write +
    usage.cacheWriteHour * prices.input * HOUR_WRITE_FACTOR +
    usage.output * prices.output;
  return perMillion / 1e6;
}
