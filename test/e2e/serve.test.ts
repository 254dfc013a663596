import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { range } from "@kampff/core";
import { load } from "kampff";
import { expect, test } from "vitest";
import { kampff, startServer } from "../support/cli.ts";
import { ESSAY, STORY } from "../support/data.ts";
import { asDocx } from "../support/documents.ts";
import { syntheticTexts } from "../support/synthetic.ts";

const JSON_TYPE = { "content-type": "application/json" };
const QUICK = ["--model", "tfidf-pca"];
const BOOK = ESSAY.repeat(100);

const post = (url: string, body, headers = {}) =>
  fetch(`${url}/api/detect`, {
    method: "POST",
    headers: { ...JSON_TYPE, ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });

/** fetch does not let a caller set Host or state a false length. */
async function rawStatus(url: string, headers: object, method = "GET") {
  const sent = request(url, { method, headers }).on("error", () => {});
  sent.flushHeaders();
  const [{ statusCode }] = await once(sent, "response");
  sent.destroy();
  return statusCode;
}

test("the API gives the library's results, and only the fields that it describes", async () => {
  const { url } = await startServer();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const options = { explain: true, graphs: true, falsePositiveRate: 0.05 };
  const { results } = await (await post(url, { texts: [ESSAY, { id: "b", text: STORY }, "Hi."], ...options })).json();
  const detector = await load();
  const expected = await detector.detect([ESSAY, STORY, "Hi."], options).finally(detector.close);
  expect(results).toEqual(expected.map((result, index) => ({ id: [0, "b", 2][index], ...result })));
  const words = results[1].graphs["dependency-gnn"].nodes
    .map(({ attributes }) => attributes)
    .filter(({ form }) => /^\w+$/.test(form));
  expect(words.map(({ start, end }) => STORY.slice(start, end))).toEqual(words.map(({ form }) => form));

  const { paths } = await (await fetch(`${url}/openapi.json`)).json();
  const described =
    paths["/api/detect"].post.responses[200].content["application/json"].schema.properties.results.items;
  expect(Object.keys(described.properties).sort()).toEqual([...new Set(results.flatMap(Object.keys))].sort());
  const extracted = await fetch(`${url}/api/extract?name=my.docx`, { method: "POST", body: await asDocx(ESSAY) });
  expect(await extracted.json()).toEqual({
    texts: [{ id: "my.docx", text: expect.stringContaining("quiet storehouses") }],
    problems: [],
  });
});

test("bad requests get their status and cause, and no text reaches the log", async () => {
  const { url, output } = await startServer(QUICK);
  const extract = (name: string) => fetch(`${url}/api/extract?name=${name}`, { method: "POST", body: "SECRET" });
  for (const [response, status, cause] of [
    [await post(url, '{"texts": [SECRET'), 400, "not valid JSON"],
    [await post(url, "[".repeat(1e7)), 400, "nested over"],
    [await post(url, { text: "SECRET" }), 400, 'did you mean "texts"'],
    [await post(url, { texts: ["SECRET"] }, { "content-type": "text/plain" }), 415, "application/json"],
    [await post(url, { texts: range(10_001).map(() => "") }), 413, "at most 10000 texts"],
    [await post(url, { texts: ["SECRET"], falsePositiveRate: 1e-6 }), 422, "cannot show"],
    [await post(url, { texts: [] }, { origin: "http://other.test" }), 403, "other sites"],
    [await post(url, { texts: [] }, { origin: "null" }), 403, "other sites"],
    [await extract("a.pdf"), 422, "a.pdf: it is damaged"],
    [await extract("package.parquet"), 422, "this type is not read"],
    [await fetch(`${url}/..%2findex.js`), 404, "nothing here"],
  ])
    expect([response.status, (await response.json()).error]).toEqual([status, expect.stringContaining(cause)]);
  expect((await post(url, { texts: [] }, { origin: url })).status).toBe(200);
  expect(await rawStatus(`${url}/health`, { host: "other.test" })).toBe(403);
  expect(await rawStatus(`${url}/health`, { host: "localhost:1" })).toBe(200);
  expect(await rawStatus(`${url}/api/detect`, { ...JSON_TYPE, "content-length": 2 ** 30 }, "POST")).toBe(413);
  const endless = ReadableStream.from(range(40).map(() => new Uint8Array(2 ** 20)));
  expect(
    (await fetch(`${url}/api/detect`, { method: "POST", headers: JSON_TYPE, body: endless, duplex: "half" })).status,
  ).toBe(413);
  expect(output).toEqual({ stdout: "", stderr: `Listening on ${url}\n` });
});

test("another address needs a token, and a token guards the API", async () => {
  expect(await kampff(["serve", ...QUICK, "--host", "0.0.0.0"], { env: { KAMPFF_TOKEN: "" } })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("set KAMPFF_TOKEN"),
  });
  const token = "a-long-enough-secret";
  const { url } = await startServer([...QUICK, "--allow-host", "kampff.test"], { KAMPFF_TOKEN: token });
  const statuses = [{}, { authorization: "Bearer wrong" }, { authorization: `Bearer ${token}` }].map(
    async (headers) => (await post(url, { texts: [] }, headers)).status,
  );
  expect(await Promise.all(statuses)).toEqual([401, 401, 200]);
  expect(await rawStatus(`${url}/health`, { host: "kampff.test" })).toBe(200);
});

test("while it scores it still answers, turns away what is too much, and on SIGTERM finishes what it took", async () => {
  const { url, child, ended } = await startServer(["--threads", "1", "--max-requests", "1"]);
  let isAnswered = false;
  const asked = range(2).map(() => post(url, { texts: [BOOK] }));
  const refused = await Promise.race(asked);
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "1"]);
  const taken = Promise.all(asked).then((responses) => {
    isAnswered = true;
    return responses.find(({ ok }) => ok).json();
  });
  expect([await (await fetch(`${url}/health`)).json(), isAnswered]).toEqual([{ status: "ok" }, false]);
  child.kill("SIGTERM");
  expect((await taken).results[0].verdict).toBe("machine");
  expect((await ended).status).toBe(0);
});

test("10,000 requests from 50 clients each get their own answer or a 429, and memory stays flat", async () => {
  const { url, child } = await startServer([...QUICK, "--threads", "2", "--max-requests", "8"]);
  const texts = syntheticTexts(97).map(({ text }) => text);
  const detector = await load("tfidf-pca");
  const expected = await detector.detect(texts).finally(detector.close);
  const counts = { 200: 0, 429: 0 };
  async function megabytesAfter(requests: number) {
    const waiting = range(requests).values();
    const client = async () => {
      for (const id of waiting) {
        // With the padding, bodies that were kept would show.
        const response = await post(
          url,
          JSON.stringify({ texts: [{ id, text: texts[id % 97] }] }) + " ".repeat(20_000),
        );
        const { results } = await response.json();
        if (response.status !== 429) expect(results).toEqual([{ id, ...expected[id % 97] }]);
        counts[response.status]++;
      }
    };
    await Promise.all(range(50).map(client));
    return Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)])) / 1000;
  }
  const [early, late] = [await megabytesAfter(3000), await megabytesAfter(7000)];
  expect(counts[200] + counts[429]).toBe(10_000);
  expect(Math.min(counts[200], counts[429])).toBeGreaterThan(0);
  expect(late - early).toBeLessThan(80);
});
