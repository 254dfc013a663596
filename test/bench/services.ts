import { join } from "node:path";
import { fixedSample, range } from "@kampff/core";
import { load } from "kampff";
import { startRedis } from "../support/redis.ts";
import { shortTexts } from "./interfaces.ts";
import { type Bench, kampffCommand, measure, type Row, type Table, timed, writeTexts } from "./measure.ts";
import { asClients, startService, withServer } from "./server.ts";

const TEXTS = 600;
const CLIENTS = 8;
const LOAD = { clients: 50, texts: 2000, rounds: 5 };

export async function benchHttp({ corpus, scratch }: Bench): Promise<Table[]> {
  const texts = fixedSample(corpus.report, TEXTS);
  const { seconds } = measure(
    scratch,
    kampffCommand("detect", "--json", writeTexts(join(scratch, "http.jsonl"), texts)),
  );
  const http = await timed(`kampff serve: ${CLIENTS} clients, one text a request`, async () => {
    await withServer((detect) => asClients(CLIENTS, texts, ({ text }) => detect([text])));
    return "with its start and its stop";
  });
  return [
    {
      title: `HTTP against the command line: ${TEXTS} report texts`,
      rows: [http, { system: "kampff detect", seconds, note: "whole process" }],
    },
  ];
}

export async function benchLoad(bench: Bench): Promise<Table[]> {
  const texts = shortTexts(bench, LOAD.texts);
  const detector = await load();
  const expected = await detector.detect(texts).finally(detector.close);
  const rows = await withServer(async (detect, { megabytes }) => {
    const rounds: Row[] = [];
    for (const round of range(LOAD.rounds)) {
      let right = 0;
      const row = await timed(`Round ${round + 1}`, async () => {
        await asClients(LOAD.clients, range(texts.length), async (index) => {
          const [{ score, verdict }] = await detect([texts[index]]);
          right += Number(score === expected[index].score && verdict === expected[index].verdict);
        });
        return `${right} right, ${Math.round(megabytes())} MB`;
      });
      rounds.push(row);
    }
    return rounds;
  });
  return [{ title: `kampff serve: ${LOAD.clients} clients, ${LOAD.texts} requests a round`, rows, isRace: false }];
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
