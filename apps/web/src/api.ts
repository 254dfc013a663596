import { setImmediate } from "node:timers/promises";
import { type Detector, describeIssues, InputError, KampffError } from "@kampff/core";
import { type IdentifiedText, parseJson, readTextsIn } from "@kampff/datasets";
import type { ModelFacts } from "@kampff/pipeline";
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { LIMITS, limitedWork, type WithBody } from "./limits.ts";
import { detectRequest } from "./schemas.ts";

function refusal(status: 400 | 413 | 415 | 422, message: string): HTTPException {
  return new HTTPException(status, { message });
}

function jsonBody({ req, var: { body } }: Context<WithBody>): unknown {
  if (!/^application\/json\b/i.test(req.header("content-type") ?? ""))
    throw refusal(415, "send Content-Type: application/json");
  const invalid = "the body is not valid JSON in UTF-8";
  try {
    return parseJson(new TextDecoder("utf-8", { fatal: true }).decode(body), () => invalid);
  } catch (error) {
    throw refusal(400, error instanceof KampffError ? error.message : invalid);
  }
}

/** In pieces, with a pause after each, so that reading a large table does not hold up other requests. */
async function* chunksOf(body: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < body.length; start += 2 ** 16) {
    yield body.subarray(start, start + 2 ** 16);
    await setImmediate();
  }
}

export function api(detector: Detector, model: ModelFacts & { name: string }, maxRequests: number): Hono<WithBody> {
  const tooMany = (): HTTPException => refusal(413, `a request holds at most ${LIMITS.textsARequest} texts`);
  return new Hono<WithBody>()
    .get("/model", (context) => context.json(model))
    .post("*", limitedWork(maxRequests))
    .post("/detect", async (context) => {
      const body = jsonBody(context) as { texts?: unknown } | null;
      if (Array.isArray(body?.texts) && body.texts.length > LIMITS.textsARequest) throw tooMany();
      const request = detectRequest.safeParse(body);
      if (!request.success) throw refusal(400, describeIssues(request.error, detectRequest.shape).slice(0, 1000));
      const { texts, ...options } = request.data;
      const items = texts.map((item) => (typeof item === "string" ? { text: item } : item));
      const results = await detector.detect(
        items.map(({ text }) => text),
        options,
      );
      return context.json({ results: results.map((result, index) => ({ id: items[index].id ?? index, ...result })) });
    })
    .post("/extract", async (context) => {
      const name = context.req.query("name");
      if (!name) throw refusal(400, "give the file's name, as in ?name=essay.docx");
      const [texts, problems]: [IdentifiedText[], string[]] = [[], []];
      for await (const item of readTextsIn(name, chunksOf(context.var.body))) {
        if (item instanceof InputError) problems.push(item.message);
        else texts.push(item);
        if (texts.length + problems.length > LIMITS.textsARequest) throw tooMany();
      }
      if (texts.length === 0) throw refusal(422, problems[0] ?? `${name}: holds no texts`);
      return context.json({ texts, problems });
    });
}
