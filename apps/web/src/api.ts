import { setImmediate } from "node:timers/promises";
import { type Detector, describeIssues, InputError } from "@kampff/core";
import { type IdentifiedText, readTextsIn } from "@kampff/datasets";
import type { ModelFacts } from "@kampff/pipeline";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { limitedWork } from "./guards.ts";
import { LIMITS } from "./limits.ts";
import { detectRequest } from "./schemas.ts";

function refusal(status: 400 | 413 | 415 | 422, message: string): HTTPException {
  return new HTTPException(status, { message });
}

async function jsonBody({ req }: Context): Promise<unknown> {
  if (!/^application\/json\b/i.test(req.header("content-type") ?? ""))
    throw refusal(415, "send Content-Type: application/json");
  const bytes = await req.arrayBuffer();
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    // The parser's own message can quote the user's text.
    throw refusal(400, "the body is not valid JSON in UTF-8");
  }
}

/** In pieces, with a pause after each, so that reading a large table does not hold up other requests. */
async function* chunksOf(body: ArrayBuffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < body.byteLength; start += 2 ** 16) {
    yield Buffer.from(body, start, Math.min(2 ** 16, body.byteLength - start));
    await setImmediate();
  }
}

export function api(detector: Detector, model: ModelFacts & { name: string }, maxRequests: number): Hono {
  const tooLarge = (): never => {
    throw refusal(413, `the body is over ${LIMITS.bodyBytes / 2 ** 20} MB`);
  };
  const tooMany = (): HTTPException => refusal(413, `a request holds at most ${LIMITS.textsARequest} texts`);
  return new Hono()
    .get("/model", (context) => context.json(model))
    .post(
      "*",
      // A stated size is judged first, since trying again would not help it.
      (context, next) => (Number(context.req.header("content-length")) > LIMITS.bodyBytes ? tooLarge() : next()),
      limitedWork(maxRequests),
      bodyLimit({ maxSize: LIMITS.bodyBytes, onError: tooLarge }),
    )
    .post("/detect", async (context) => {
      const body = (await jsonBody(context)) as { texts?: unknown } | null;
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
      for await (const item of readTextsIn(name, chunksOf(await context.req.arrayBuffer()))) {
        if (item instanceof InputError) problems.push(item.message);
        else texts.push(item);
        if (texts.length + problems.length > LIMITS.textsARequest) throw tooMany();
      }
      if (texts.length === 0) throw refusal(422, problems[0] ?? `${name}: holds no texts`);
      return context.json({ texts, problems });
    });
}
