import { z } from "zod";
import { LIMITS } from "./limits.ts";

const id = z.union([z.string(), z.number()]);

export const detectRequest = z.strictObject({
  texts: z.array(z.union([z.string(), z.object({ id: id.optional(), text: z.string() })])).max(LIMITS.textsARequest),
  explain: z.boolean().optional().describe("Add sentence scores and each member's contribution"),
  graphs: z.boolean().optional().describe("Add the graphs that the graph members read"),
  falsePositiveRate: z.number().gt(0).lt(1).optional().describe("The share of human texts that may be called machine"),
});

const span = { start: z.int(), end: z.int() };
const graph = z.object({
  nodes: z.array(z.object({ key: z.string(), attributes: z.looseObject(span) })),
  edges: z.array(z.object({ source: z.string(), target: z.string(), attributes: z.looseObject({}) })),
});

export const detectResponse = z.object({
  results: z.array(
    z.object({
      id: id.describe("As given, or else the text's place, from 0"),
      verdict: z.enum(["human", "machine", "uncertain", "unsupported"]),
      score: z.number().nullable().describe("Probability of machine authorship at equal priors. Null if unsupported"),
      words: z.int(),
      members: z.record(z.string(), z.number()).describe("Each detector's logit"),
      reason: z.string().optional().describe("Why the text is unsupported"),
      sentences: z
        .array(z.object({ ...span, score: z.number() }))
        .optional()
        .describe("UTF-16 offsets into the text"),
      contributions: z
        .record(z.string(), z.number())
        .optional()
        .describe("With baseline, they sum to the score's log-odds"),
      baseline: z.number().optional(),
      graphs: z.record(z.string(), graph).optional(),
    }),
  ),
});

export const extractResponse = z.object({
  texts: z.array(z.object({ id, text: z.string() })),
  problems: z.array(z.string()).describe("Lines that could not be read, each with its cause"),
});

export const modelResponse = z.object({
  name: z.string(),
  members: z.array(z.string()),
  falsePositiveRate: z.number().nullable().describe("Null for a model that never says machine"),
  lowestFalsePositiveRate: z.number().nullable(),
});

export const errorResponse = z.object({ error: z.string() });
