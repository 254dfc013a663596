import { Document, Random, range } from "@kampff/core";
import { fitLogistic } from "@kampff/linear";
import { tfidfPca } from "@kampff/tfidf-pca";
import { forestMargin, trainForest } from "@kampff/xgboost";
import { expect, test } from "vitest";
import { adamWUpdate, clipFactor, jointNorm } from "../../packages/nn/src/adamw.ts";
import { fitPca } from "../../packages/tfidf-pca/src/fit-pca.ts";
import { project } from "../../packages/tfidf-pca/src/projection.ts";
import { fitTfidf, Tfidf } from "../../packages/tfidf-pca/src/tfidf.ts";
import { largestError, referenceJson, wave } from "../support/reference.ts";

const reference = referenceJson("classical");
const { labels } = reference;
const { data } = wave([200, 30], 1);
const rows = range(200).map((row) =>
  data.slice(30 * row, 30 * (row + 1)).map((value, column) => Math.fround(value * Math.fround(0.85 ** column)) + 0.5),
);

test.each(["default", "paper"] as const)("TF-IDF with the %s settings is within 1e-6 of scikit-learn's", (preset) => {
  const { texts, fitted, stopWords, [preset]: expected } = referenceJson("tfidf");
  const settings = { ...tfidfPca.presets[preset].terms, minDocuments: preset === "paper" ? 1 : 2 };
  const documents = fitted.map((text) => new Document(text));
  const tfidf = new Tfidf(fitTfidf(documents, settings, settings.removeStopWords ? stopWords : []), settings);
  const names = tfidf.vocabulary.names();
  texts.forEach((text, index) => {
    const { columns, values } = tfidf.transform(new Document(text));
    const terms = Array.from(columns, (column) => names[column]);
    expect(terms.toSorted()).toEqual(Object.keys(expected[index]).sort());
    expect(
      largestError(
        values,
        terms.map((term) => expected[index][term]),
      ),
    ).toBeLessThan(1e-6);
  });
});

test("randomised PCA gives scikit-learn's exact components, up to sign", () => {
  const sparse = rows.map((values) => ({ columns: Int32Array.from(range(30)), values }));
  const projection = fitPca(sparse, 30, 5, new Random(1));
  reference.pca.forEach((point, index) => {
    expect(largestError(project(projection, sparse[index]).map(Math.abs), point.map(Math.abs))).toBeLessThan(1e-4);
  });
});

test("logistic regression finds scikit-learn's solution", () => {
  const { weights, bias } = fitLogistic({ rows, width: 30, labels, l2: 1 / (0.5 * 200) });
  expect(largestError([...weights, bias], [...reference.logistic.weights, reference.logistic.bias])).toBeLessThan(5e-3);
});

test.each(["plain", "fromMargins"])("%s boosting gives the margins of Python's XGBoost", async (name) => {
  const narrow = rows.map((row) => row.slice(0, 4));
  const baseMargins = name === "plain" ? undefined : wave([200], 3).data;
  const boosting = { rounds: 8, depth: 3, rate: 0.3, minChildWeight: 2, l2: 1, method: "exact" as const };
  const forest = await trainForest({ rows: narrow, labels, baseMargins }, boosting);
  const margins = narrow.map((row, index) => (baseMargins?.[index] ?? 0) + forestMargin(forest, row));
  expect(largestError(margins, reference.forests[name])).toBeLessThan(1e-4);
});

test("clipping and AdamW take PyTorch's steps", () => {
  const [values, first, second] = [wave([6], 4).data, new Float32Array(6), new Float32Array(6)];
  for (const step of range(5)) {
    const gradient = wave([6], 5 + step, 2);
    const clip = clipFactor(jointNorm({ gradient }), 3.3);
    adamWUpdate(values, gradient.data, first, second, { step: step + 1, rate: 0.1, weightDecay: 0.2, clip });
  }
  expect(largestError(values, reference.adamw)).toBeLessThan(1e-6);
});
