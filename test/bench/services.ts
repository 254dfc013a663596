import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fixedSample, range } from "@kampff/core";
import { startRedis } from "../support/redis.ts";
import { type Bench, kampffCommand, measure, type Row, type Table, timed, writeTexts } from "./measure.ts";

const TEXTS = 600;
const CLIENTS = 8;

/** Resolves, with what `ready` matched, once the command has said it. */
function start([program, ...rest]: readonly string[], ready: RegExp): Promise<{ child: ChildProcess; found: string }> {
  const child = spawn(program, rest, { stdio: ["ignore", "ignore", "pipe"] });
  return new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => {
      const match = ready.exec(String(text));
      if (match) resolve({ child, found: match[1] });
    });
    child.on("exit", () => reject(new Error(`${rest.join(" ")} ended`)));
  });
}

function stop(child: ChildProcess): Promise<unknown> {
  child.kill();
  return once(child, "exit");
}

export async function benchHttp({ corpus, scratch }: Bench): Promise<Table[]> {
  const texts = fixedSample(corpus.report, TEXTS);
  const { seconds } = measure(
    scratch,
    kampffCommand("detect", "--json", writeTexts(join(scratch, "http.jsonl"), texts)),
  );
  const http = await timed(`kampff serve: ${CLIENTS} clients, one text a request`, async () => {
    const { child, found: url } = await start(kampffCommand("serve", "--port", "0"), /Listening on (\S+)/);
    const waiting = texts.values();
    const client = async (): Promise<void> => {
      for (const { text } of waiting) {
        const init = {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: JSON.stringify({ texts: [text] }),
        };
        const response = await fetch(`${url}/api/detect`, init);
        if (!response.ok) throw new Error(await response.text());
        await response.json();
      }
    };
    await Promise.all(range(CLIENTS).map(client)).finally(() => stop(child));
    return "with its start and its stop";
  });
  return [
    {
      title: `HTTP against the command line: ${TEXTS} report texts`,
      rows: [http, { system: "kampff detect", seconds, note: "whole process" }],
    },
  ];
}

export async function benchQueue({ corpus, scratch }: Bench): Promise<Table[]> {
  const file = writeTexts(join(scratch, "queue.jsonl"), fixedSample(corpus.report, TEXTS));
  const warmUp = writeTexts(join(scratch, "warm-up.jsonl"), fixedSample(corpus.select, 30));
  const redis = await startRedis();
  const rows: Row[] = [];
  try {
    for (const count of [2, 1]) {
      const workers = await Promise.all(
        range(count).map(() => start(kampffCommand("worker", "--threads", "1", "--queue", redis.url), /Taking jobs/)),
      );
      try {
        const [, { seconds }] = [warmUp, file].map((one) =>
          measure(scratch, kampffCommand("detect", "--json", "--queue", redis.url, one)),
        );
        rows.push({ system: `${count} of kampff worker --threads 1`, seconds, note: "the client's whole process" });
      } finally {
        await Promise.all(workers.map(({ child }) => stop(child)));
      }
    }
  } finally {
    redis.stop();
  }
  return [{ title: `Workers on one Redis server: ${TEXTS} report texts`, rows }];
}
