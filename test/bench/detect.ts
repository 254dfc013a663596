import { existsSync } from "node:fs";
import { join } from "node:path";
import { Random, sum } from "@kampff/core";
import { countWords } from "@kampff/text";
import { type Bench, kampffCommand, type Table, timeScorers, writeTexts } from "./measure.ts";
import { ENVIRONMENT, peerCommand, run } from "./python.ts";

const TEXTS = 400;

export async function benchDetect(bench: Bench): Promise<Table[]> {
  const graph = join(ENVIRONMENT, "onnx-detector");
  if (!existsSync(join(graph, "model.onnx"))) run(peerCommand("build_onnx_detector.py", graph));
  const sample = new Random("bench").shuffled(bench.corpus.report);
  // The one text goes first, and so warms every cache for the many.
  return [1, TEXTS].map((count) => {
    const texts = sample.slice(0, count);
    const file = writeTexts(join(bench.scratch, "detect.jsonl"), texts);
    const rows = timeScorers(bench, texts, [
      { system: "kampff detect", command: kampffCommand("detect", "--json", file), repeats: 2 },
      {
        system: "OpenAI's detector, int8, ONNX Runtime",
        command: peerCommand("detect_onnx.py", graph, file, bench.threads),
        repeats: 2,
        target: count === 1 ? undefined : 2.5,
      },
      {
        system: "OpenAI's detector, fp32, PyTorch",
        command: peerCommand("detect_torch.py", file, bench.threads),
        // It is far the slower peer on many texts, and takes minutes.
        repeats: count === 1 ? 2 : 0,
        target: 3,
      },
    ]);
    const words = sum(texts.map(({ text }) => countWords(text)));
    return { title: `Detecting, whole process: ${count} of the report texts, ${words} words`, rows };
  });
}
