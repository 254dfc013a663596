import { PLAIN_CROPS, samplingSchema } from "@kampff/datasets";
import { COMMON_DEFAULTS, commonSchema } from "@kampff/pipeline";
import { boostingSchema, XGBOOST_DEFAULTS } from "@kampff/xgboost";
import { z } from "zod";

const termsSchema = z.strictObject({
  /** `words` is scikit-learn's default pattern: two or more letters or digits. */
  tokens: z.enum(["words", "words-and-punctuation"]),
  removeStopWords: z.boolean(),
  bigrams: z.boolean(),
  /** Count a term as 1 + log(count). */
  sublinear: z.boolean(),
  /** The most frequent terms are kept. */
  maxTerms: z.int().min(1),
  minDocuments: z.int().min(1),
});

export const schema = commonSchema.extend({
  terms: termsSchema,
  /** PCA reads only the most frequent `terms`. */
  pca: z.strictObject({ terms: z.int().min(1), components: z.int().min(1) }),
  /** A logistic regression over all terms, whose logit the trees start from and also read. Null for none. */
  linear: z.strictObject({ l2: z.number().positive(), folds: z.int().min(2) }).nullable(),
  /** Crops that PCA and the trees are fitted on. */
  treeCount: z.int().min(2),
  boosting: boostingSchema,
  sampling: samplingSchema,
});

export type TermSettings = z.infer<typeof termsSchema>;
export type TfidfPcaConfig = z.infer<typeof schema>;

const tuned: TfidfPcaConfig = {
  ...COMMON_DEFAULTS,
  terms: {
    tokens: "words-and-punctuation",
    removeStopWords: false,
    bigrams: true,
    sublinear: true,
    maxTerms: 120_000,
    minDocuments: 3,
  },
  pca: { terms: 1500, components: 48 },
  linear: { l2: 1e-6, folds: 3 },
  treeCount: 30_000,
  boosting: { ...XGBOOST_DEFAULTS, rounds: 60, depth: 4, rate: 0.08, minChildWeight: 20 },
  sampling: { ...PLAIN_CROPS, count: 100_000, minWords: 40, maxWords: 400 },
};

/** The baseline of Ostrower and Wessell (2024). */
const paper: TfidfPcaConfig = {
  ...COMMON_DEFAULTS,
  terms: { tokens: "words", removeStopWords: true, bigrams: false, sublinear: false, maxTerms: 5000, minDocuments: 1 },
  pca: { terms: 5000, components: 100 },
  linear: null,
  treeCount: 16_000,
  boosting: XGBOOST_DEFAULTS,
  sampling: { ...PLAIN_CROPS, count: 16_000, minWords: 2000, maxWords: 2000 },
};

export const presets = { default: tuned, paper };
