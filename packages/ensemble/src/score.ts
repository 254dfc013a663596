import { evenOdds } from "@kampff/calibration";
import { allEnded, Document, type LoadOptions, type Scorer } from "@kampff/core";
import { logitsOf, type Model, type RunOptions } from "@kampff/pipeline";
import { wordCount } from "@kampff/text";
import type { EnsembleConfig } from "./config.ts";
import { type Evidence, openHead } from "./head.ts";
import { shapleyValues } from "./shapley.ts";

export async function openEnsemble(
  { config, arrays, members = [] }: Model<EnsembleConfig>,
  options: LoadOptions,
): Promise<Scorer> {
  const head = openHead(arrays, config.head);
  // One at a time, so that two members never download the same checkpoint at once.
  const scorers: Scorer[] = [];
  for (const member of members) scorers.push(await member.kind.open(member, options));
  const undecided = members.map(({ manifest: { calibration } }) => (calibration ? evenOdds(calibration) : 0));
  const byName = (values: readonly number[]): Record<string, number> =>
    Object.fromEntries(members.map(({ kind }, index) => [kind.name, values[index]]));
  return {
    async score(document) {
      // Side by side, so that members can share the states of a text too long to hold.
      const scores = await allEnded(scorers.map((scorer) => scorer.score(document)));
      const [logits, words] = [scores.map(({ logit }) => logit), document.get(wordCount)];
      return {
        logit: head({ logits, words }),
        members: byName(logits),
        contributions: () => byName(shapleyValues((own) => head({ logits: own, words }), logits, undecided)),
        spans: scores.find(({ spans }) => spans)?.spans,
        graphs: async () => Object.assign({}, ...(await Promise.all(scores.map(({ graphs }) => graphs?.())))),
      };
    },
    close: async () => void (await Promise.all(scorers.map((scorer) => scorer.close()))),
  };
}

/** Member by member, so that logits which are already cached are not computed again. */
export async function gatherEvidence(
  members: readonly Model[],
  texts: readonly string[],
  normaliserVersion: number,
  options: RunOptions,
): Promise<Evidence[]> {
  const columns: number[][] = [];
  for (const member of members) columns.push(await logitsOf({ ...member, normaliserVersion }, texts, options));
  return texts.map((text, index) => ({
    logits: columns.map((column) => column[index]),
    words: new Document(text, normaliserVersion).get(wordCount),
  }));
}

export async function ensembleLogits(
  model: Model<EnsembleConfig>,
  texts: readonly string[],
  options: RunOptions,
): Promise<number[]> {
  return (await gatherEvidence(model.members ?? [], texts, model.normaliserVersion, options)).map(
    openHead(model.arrays, model.config.head),
  );
}
