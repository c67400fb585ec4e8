import { Validator } from "@cfworker/json-schema";
import type { RequestEvent, Tool } from "../types.ts";
import { toolError } from "./errors.ts";

type JsonSchema = RequestEvent["tools"][string]["input"];

export function jsonSchemaOf(input: Tool["input"]): JsonSchema {
  if ("~standard" in input || "ast" in input) throw new Error("fake-host takes a tool's input only as JSON Schema");
  return input;
}

/** The host mends what models commonly get wrong: keys that a closed schema lacks, and values sent as JSON text. */
export function repair(value: unknown, schema: JsonSchema): unknown {
  const wantsJson = typeof schema.type === "string" && schema.type !== "string";
  const given = typeof value === "string" && wantsJson ? parsed(value) : value;
  if (Array.isArray(given)) return given.map((item) => repair(item, Object(schema.items)));
  if (typeof given !== "object" || given === null) return given;
  const properties: Record<string, JsonSchema> = Object(schema.properties);
  const kept = Object.entries(given).filter(([key]) => schema.additionalProperties !== false || key in properties);
  return Object.fromEntries(kept.map(([key, item]) => [key, repair(item, properties[key] ?? {})]));
}

export function validate(tool: Tool, input: unknown): void {
  const { valid, errors } = new Validator(structuredClone(jsonSchemaOf(tool.input)), "2020-12").validate(input);
  if (!valid) throw toolError(`Invalid arguments for tool "${tool.id}": ${errors.at(-1)?.error}`);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
