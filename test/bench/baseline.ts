import { join } from "node:path";
import { silentReporter } from "@kampff/core";
import { prepareForTraining, sampleCrops } from "@kampff/datasets";
import { normalise } from "@kampff/text";
import { tfidfPca, train } from "@kampff/tfidf-pca";
import { type Bench, kampffCommand, type Table, timeScorers, writeJob, writeTexts } from "./measure.ts";
import { peerCommand, run } from "./python.ts";

/** Enough to fill the vocabulary, which is what the time to score depends on. */
const CROPS = 16_000;

/** Both presets of tfidf-pca in both toolkits, trained on the same crops. */
export async function benchBaseline(bench: Bench): Promise<Table[]> {
  const { corpus, scratch } = bench;
  const prepared = prepareForTraining(corpus.train);
  // scikit-learn has no normaliser, so both read texts that are already normalised. Kampff still does that work.
  const texts = corpus.report.map((one) => ({ ...one, text: normalise(one.text) }));
  const file = writeTexts(join(scratch, "report.jsonl"), texts);
  const tables: Table[] = [];
  for (const [name, preset] of Object.entries(tfidfPca.presets)) {
    const config = { ...preset, sampling: { ...preset.sampling, count: CROPS } };
    const [ours, theirs] = [join(scratch, name), join(scratch, `${name}.pickle`)];
    await train({ data: corpus, out: ours, config, reporter: silentReporter });
    const crops = writeTexts(join(scratch, "crops.jsonl"), sampleCrops(prepared, config.sampling, config.seed));
    run(peerCommand("sklearn_baseline.py", "train", crops, theirs, writeJob(scratch, config)));
    const rows = timeScorers(bench, texts, [
      { system: "kampff detect", command: kampffCommand("detect", "--json", "--model", ours, file), repeats: 2 },
      {
        system: "scikit-learn and XGBoost",
        command: peerCommand("sklearn_baseline.py", "score", file, theirs),
        repeats: 2,
        target: 2,
      },
    ]);
    tables.push({ title: `tfidf-pca's ${name} preset, whole process: all ${texts.length} report texts`, rows });
  }
  return tables;
}
