import { PLAIN_CROPS, samplingSchema } from "@kampff/datasets";
import { COMMON_DEFAULTS, commonSchema } from "@kampff/pipeline";
import { boostingSchema, XGBOOST_DEFAULTS } from "@kampff/xgboost";
import { z } from "zod";

/** Settings to train the member with, or `model`: a folder (or "shipped") in which it is already trained. */
const memberSchema = z
  .looseObject({ kind: z.string(), model: z.string().optional() })
  .refine(
    (member) => member.model === undefined || Object.keys(member).length === 2,
    "a member with a model takes no other settings",
  );

export const schema = commonSchema
  .extend({
    members: z
      .array(memberSchema)
      .min(1)
      .refine(
        (members) => new Set(members.map(({ kind }) => kind)).size === members.length,
        "a kind can be a member only once",
      ),
    head: z.strictObject({
      /** Boost from a logistic regression of the logits. Trees alone give tied scores, which ruin a 1% threshold. */
      linearMargin: z.boolean(),
      /** That regression's penalty. A strong one spreads the weight over members that agree. */
      l2: z.number().positive(),
      /**
       * By kind: a member's weight is penalised as if its logit were this many times as large. The head's texts come
       * from the members' own sources, which flatters those that carry over worst to other writing.
       */
      trust: z.record(z.string(), z.number().positive()).default({}),
      /** The result may only rise with each member's logit. */
      monotone: z.boolean(),
      /** The trees also read the text's length. */
      length: z.boolean(),
      boosting: boostingSchema,
    }),
    /** Crops of the withheld texts, on which the head is fitted. */
    sampling: samplingSchema,
  })
  .refine(
    ({ withhold }) => withhold.share > 0 || withhold.sources.length > 0,
    "withhold must leave some texts for the head",
  );

export type EnsembleConfig = z.infer<typeof schema>;

const PAPER_MEMBERS = ["roberta-lora", "dependency-gnn", "coherence"];

const tuned: EnsembleConfig = {
  ...COMMON_DEFAULTS,
  withhold: { share: 0.08, sources: [] },
  members: [...PAPER_MEMBERS, "tfidf-pca"].map((kind) => ({ kind })),
  head: {
    linearMargin: true,
    l2: 0.2,
    trust: { "roberta-lora": 5, "zero-shot": 5 },
    monotone: true,
    length: true,
    boosting: { ...XGBOOST_DEFAULTS, rounds: 10, depth: 2, rate: 0.05, minChildWeight: 20, l2: 20, method: "exact" },
  },
  sampling: { count: 4000, minWords: 30, maxWords: 400, sameGroup: 0.8, noise: 0.25 },
};

/** Ostrower and Wessell (2024): the members' logits into XGBoost as it comes. */
const paper: EnsembleConfig = {
  ...tuned,
  members: PAPER_MEMBERS.map((kind) => ({ kind, preset: "paper" })),
  head: { ...tuned.head, linearMargin: false, monotone: false, length: false, boosting: XGBOOST_DEFAULTS },
  sampling: { ...tuned.sampling, ...PLAIN_CROPS },
};

export const presets = { default: tuned, paper };
