import { readFileSync } from "node:fs";
import { z } from "zod";
import { describeIssues } from "./config.ts";
import { describeError } from "./errors.ts";

/** Reads and checks a small JSON file. `fault` makes the error from its cause. */
export function readJsonFile<Value>(file: string, schema: z.ZodType<Value>, fault: (cause: string) => Error): Value {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch (error) {
    throw fault(error instanceof z.ZodError ? describeIssues(error) : describeError(error));
  }
}
