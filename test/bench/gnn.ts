import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  Document,
  encodeSafetensors,
  fixedSample,
  parseJsonArray,
  range,
  silentReporter,
  underPrefix,
} from "@kampff/core";
import {
  classifyGraphs,
  dependencyGnn,
  GraphEncoder,
  graphObjective,
  type LabelledGraph,
} from "@kampff/dependency-gnn";
import { asConstants, compile, fit } from "@kampff/nn";
import { Parser } from "@kampff/parser";
import { readModel } from "@kampff/pipeline";
import { type Bench, type Table, timed, writeJob } from "./measure.ts";
import { peerCommand, run } from "./python.ts";

const TEXTS = 2000;
/** One pass takes about a second, much of it in warming up. The shipped model trains for 3,750 steps. */
const PASSES = 10;

/** The network alone: both sides start from parsed graphs and the shipped weights. */
export async function benchGnn({ corpus, scratch, threads }: Bench): Promise<Table[]> {
  const { config, arrays } = await readModel(dependencyGnn, dependencyGnn.shippedFolder);
  const parser = new Parser(underPrefix("parser", arrays));
  const encoder = new GraphEncoder(config, parser, parseJsonArray(arrays.vocabulary));
  const graphs: LabelledGraph[] = [];
  for (const { text, label } of fixedSample(corpus.report, TEXTS))
    for await (const graph of encoder.read(new Document(text))) graphs.push({ ...graph, label });
  await parser.close();

  const parameters = underPrefix("network", arrays);
  const logits: number[] = [];
  const scoring = await timed("Kampff", async () => {
    const program = await compile({ logit: classifyGraphs(config, asConstants(parameters)).logits });
    for (const _ of range(PASSES))
      for (const [index, graph] of graphs.entries())
        logits[index] = (await program.run(encoder.feeds([graph]))).logit.data[0];
    await program.close();
    return "one graph at a time";
  });
  const training = await timed("Kampff", async () => {
    const objective = graphObjective({ ...config, training: { ...config.training, epochs: PASSES } }, encoder);
    await fit({ ...objective, parameters, train: graphs, validation: [], reporter: silentReporter });
    return "";
  });

  const weights = join(scratch, "gnn.safetensors");
  writeFileSync(weights, encodeSafetensors(parameters));
  const peer: { scoring: number; training: number; logits: number[] } = JSON.parse(
    run(peerCommand("gnn_geometric.py", writeJob(scratch, { config, graphs, passes: PASSES }), weights, threads)),
  );
  const gap = Math.max(...logits.map((logit, index) => Math.abs(logit - peer.logits[index])));
  const system = "PyTorch Geometric";
  return [
    {
      title: `dependency-gnn, training: ${PASSES} epochs of ${graphs.length} graphs`,
      rows: [training, { system, seconds: peer.training, note: "", target: 2 }],
    },
    {
      title: `dependency-gnn, scoring: ${PASSES} times ${graphs.length} graphs on one core`,
      rows: [
        scoring,
        { system, seconds: peer.scoring, note: `in batches; logits within ${gap.toExponential(0)}`, target: 2 },
      ],
    },
  ];
}
