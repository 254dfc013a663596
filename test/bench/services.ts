import { join } from "node:path";
import { fixedSample, range } from "@kampff/core";
import { startRedis } from "../support/redis.ts";
import { type Bench, kampffCommand, measure, type Row, type Table, timed, writeTexts } from "./measure.ts";
import { startService, withServer } from "./server.ts";

const TEXTS = 600;
const CLIENTS = 8;

export async function benchHttp({ corpus, scratch }: Bench): Promise<Table[]> {
  const texts = fixedSample(corpus.report, TEXTS);
  const { seconds } = measure(
    scratch,
    kampffCommand("detect", "--json", writeTexts(join(scratch, "http.jsonl"), texts)),
  );
  const http = await timed(`kampff serve: ${CLIENTS} clients, one text a request`, async () => {
    const waiting = texts.values();
    await withServer([], (detect) =>
      Promise.all(
        range(CLIENTS).map(async () => {
          for (const { text } of waiting) await detect({ texts: [text] });
        }),
      ),
    );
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
        range(count).map(() => startService(["worker", "--threads", "1", "--queue", redis.url], /Taking jobs/)),
      );
      try {
        const [, { seconds }] = [warmUp, file].map((one) =>
          measure(scratch, kampffCommand("detect", "--json", "--queue", redis.url, one)),
        );
        rows.push({ system: `${count} of kampff worker --threads 1`, seconds, note: "the client's whole process" });
      } finally {
        await Promise.all(workers.map(({ stop }) => stop()));
      }
    }
  } finally {
    redis.stop();
  }
  return [{ title: `Workers on one Redis server: ${TEXTS} report texts`, rows }];
}
