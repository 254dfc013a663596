import { range } from "@kampff/core";
import { compile, constant, filled, input, mean, operation } from "@kampff/nn";
import { FrozenEncoder, SHARED_ENCODER } from "@kampff/pretrained";
import { type Row, type Table, timed } from "./measure.ts";

const RUNS = 40;

async function rowOf(system: string, products: number, run: () => Promise<unknown>): Promise<Row> {
  const runs: Row[] = [];
  for (const _ of range(RUNS)) runs.push(await timed(system, () => run().then(() => "")));
  const least = Math.min(...runs.map(({ seconds }) => seconds));
  return { system, seconds: least, note: `${(products / least / 1e9).toFixed(0)} billion a second` };
}

/** The encoder's int8 multiplications a second on one core, beside those of one large product and nothing else. */
export async function benchPeak(): Promise<Table[]> {
  const encoder = await FrozenEncoder.open(SHARED_ENCODER, { threads: 1 });
  const { width, feedForwardWidth } = encoder.checkpoint.config;
  const window = Int32Array.from(range(SHARED_ENCODER.window.size), (index) => 100 + index);
  const aToken = SHARED_ENCODER.frozenLayers * (4 * width * width + 2 * width * feedForwardWidth);
  const whole = await rowOf("The frozen layers, with all their other work", (window.length + 2) * aToken, () =>
    encoder.encode(window),
  );
  await encoder.close();

  const [tokens, inputs, outputs] = [1024, feedForwardWidth, feedForwardWidth];
  const operands = [
    input("x", [tokens, inputs]),
    constant({ shape: [inputs, outputs], data: new Int8Array(inputs * outputs).fill(1) }),
    constant(filled([outputs], 1)),
  ];
  const product = operation("com.microsoft:DynamicQuantizeMatMul", operands, [tokens, outputs]);
  const program = await compile({ means: mean(product, 0) }, { threads: 1 });
  const x = filled([tokens, inputs], 1);
  const peak = await rowOf("One large product", tokens * inputs * outputs, () => program.run({ x }));
  await program.close();
  return [{ title: "int8 multiplications on one core", rows: [whole, peak], isRace: false }];
}
