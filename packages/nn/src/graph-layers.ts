// Message passing over typed edges. With PyTorch Geometric's names: GCNConv with a gate for each edge type,
// GATConv with edge features, and GINEConv.
import type { Random } from "@kampff/core";
import { exp, leakyRelu, relu } from "./activations.ts";
import { add, divide, matmul, multiply, subtract, sum } from "./arithmetic.ts";
import { dense, denseParameters } from "./layers.ts";
import { filled, type Parameters, randomMatrix, type Weights } from "./parameters.ts";
import { gather, reshape, scatter, scatterAdd, scatterAddOnto } from "./shaping.ts";
import { operation, type Tensor, withGradient } from "./tensor.ts";

/** Directed edges, as int32 vectors of one length. GCN and GAT expect a loop on every node; GIN adds its own. */
export interface Edges {
  sources: Tensor;
  targets: Tensor;
  /** Without types, all edges are alike. Only GCN allows that. */
  types?: Tensor;
}

export interface GraphLayer {
  needsLoops: boolean;
  parameters(name: string, sizes: { width: number; edgeTypes: number; heads: number }, random: Random): Parameters;
  /** [N, D] to [N, D]. */
  apply(x: Tensor, edges: Edges, weights: Weights, name: string): Tensor;
}

function typeVectors(edges: Edges, weights: Weights, name: string): Tensor {
  if (!edges.types) throw new Error(`${name} needs edge types`);
  return gather(weights[`${name}.types`], edges.types);
}

/** [K, 1] of ones, for a vector of K positions. */
function onesFor(positions: Tensor): Tensor {
  const zeros = multiply(operation("Cast", [positions], positions.shape, { to: 1 }), 0);
  return reshape(add(zeros, 1), [positions.shape[0], 1]);
}

/** Kipf and Welling (2017): x'ᵢ = W·Σⱼ (gate(type) ⊙ xⱼ) / √(dᵢ·dⱼ) + b */
const gcn: GraphLayer = {
  needsLoops: true,
  parameters: (name, { width, edgeTypes }, random) => ({
    ...denseParameters(name, width, width, random),
    [`${name}.types`]: filled([edgeTypes, width], 1),
  }),
  apply(x, edges, weights, name) {
    const { sources, targets } = edges;
    const degrees = scatterAdd(onesFor(targets), targets, x);
    const scale = operation(
      "Sqrt",
      [divide(1, multiply(gather(degrees, sources), gather(degrees, targets)))],
      [targets.shape[0], 1],
    );
    const messages = multiply(gather(x, sources), scale);
    return dense(
      scatterAdd(edges.types ? multiply(messages, typeVectors(edges, weights, name)) : messages, targets, x),
      weights,
      name,
    );
  },
};

/** Veličković et al. (2018): x'ᵢ = Σⱼ αᵢⱼ·W·xⱼ + b, with αᵢ = softmax(LeakyReLU(s·Wxⱼ + t·Wxᵢ + bias(type))) for each head. */
const gat: GraphLayer = {
  needsLoops: true,
  parameters: (name, { width, edgeTypes, heads }, random) => ({
    ...denseParameters(name, width, width, random),
    [`${name}.source`]: { ...randomMatrix(width, 1, random), shape: [heads, width / heads] },
    [`${name}.target`]: { ...randomMatrix(width, 1, random), shape: [heads, width / heads] },
    [`${name}.types`]: filled([edgeTypes, heads], 0),
  }),
  apply(x, edges, weights, name) {
    const { sources, targets } = edges;
    const [heads, headWidth] = weights[`${name}.source`].shape;
    const values = reshape(matmul(x, weights[`${name}.weight`]), [x.shape[0], heads, headWidth]);
    const side = (part: string, positions: Tensor): Tensor =>
      gather(sum(multiply(values, weights[`${name}.${part}`]), [2]), positions);
    const typeBias = reshape(typeVectors(edges, weights, name), [targets.shape[0], heads, 1]);
    const scores = leakyRelu(add(add(side("source", sources), side("target", targets)), typeBias), 0.2); // [E, H, 1]
    // Taking off each node's largest score, or 0 if that is more, keeps exp finite and changes nothing.
    const largest = withGradient(scatter(scores, targets, x, "max"));
    const shares = exp(subtract(scores, gather(largest, targets)));
    const mixed = divide(
      scatterAdd(multiply(gather(values, sources), shares), targets, x),
      add(scatterAdd(shares, targets, x), 1e-16),
    );
    return add(reshape(mixed, x.shape), weights[`${name}.bias`]);
  },
};

/** Xu et al. (2019), with edges as in Hu et al. (2020): x'ᵢ = MLP(xᵢ + Σⱼ ReLU(xⱼ + vector(type))) */
const gin: GraphLayer = {
  needsLoops: false,
  parameters: (name, { width, edgeTypes }, random) => ({
    ...denseParameters(`${name}.first`, width, width, random),
    ...denseParameters(`${name}.second`, width, width, random),
    [`${name}.types`]: randomMatrix(edgeTypes, width, random),
  }),
  apply(x, edges, weights, name) {
    const messages = relu(add(gather(x, edges.sources), typeVectors(edges, weights, name)));
    const hidden = relu(dense(scatterAddOnto(x, messages, edges.targets), weights, `${name}.first`));
    return dense(hidden, weights, `${name}.second`);
  },
};

export const GRAPH_LAYERS = { gcn, gat, gin };

/** The mean of the rows that belong to each segment, or zeros where none do. There is a segment for each row of `like`. */
export function segmentMean(x: Tensor, segments: Tensor, like: Tensor): Tensor {
  const counts = scatterAdd(onesFor(segments), segments, like);
  return divide(scatterAdd(x, segments, like), add(relu(subtract(counts, 1)), 1));
}
