"""The shipped dependency-gnn in PyTorch Geometric, on Kampff's graphs and weights. Usage: JOB WEIGHTS THREADS"""

import json
import sys
import time

import torch
from safetensors.torch import load_file
from torch import nn
from torch_geometric.data import Data
from torch_geometric.loader import DataLoader
from torch_geometric.nn import GINEConv, global_mean_pool

with open(sys.argv[1]) as file:
    job = json.load(file)
config, training, weights = job["config"], job["config"]["training"], load_file(sys.argv[2])


def table(name):
    return nn.Embedding.from_pretrained(weights[name].clone(), freeze=False)


def dense(name):
    layer = nn.Linear(*weights[f"{name}.weight"].shape)
    layer.load_state_dict({"weight": weights[f"{name}.weight"].T, "bias": weights[f"{name}.bias"]})
    return layer


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        names = [f"layer{layer}" for layer in range(config["layers"])]
        self.words, self.tags = table("wordVectors"), table("tagVectors")
        self.input, self.readout, self.logit = dense("input"), dense("readout"), dense("logit")
        self.types = nn.ModuleList(table(f"{name}.types") for name in names)
        self.layers = nn.ModuleList(GINEConv(nn.Identity()) for _ in names)
        # Set afterwards, because GINEConv starts what it is given afresh.
        for layer, name in zip(self.layers, names):
            layer.nn = nn.Sequential(dense(f"{name}.first"), nn.ReLU(), dense(f"{name}.second"))

    def forward(self, batch):
        words = batch.words * (torch.rand(batch.num_nodes) >= config["words"]["dropout"]) if self.training else batch.words
        x = self.input(self.words(words)) + self.tags(batch.tags)
        for layer, types in zip(self.layers, self.types):
            x = x + layer(x, batch.edge_index, types(batch.types)).relu()
        return self.logit(global_mean_pool(self.readout(x).relu(), batch.batch))[:, 0]


def data_of(graph):
    words, tags, sources, targets, relations = (
        torch.tensor(graph[name], dtype=torch.long) for name in ("words", "tags", "sources", "targets", "relations")
    )
    edges = torch.stack([torch.cat([sources, targets]), torch.cat([targets, sources])])
    types = torch.cat([2 * relations, 2 * relations + 1])
    return Data(edge_index=edges, words=words, tags=tags, types=types, y=float(graph["label"]), num_nodes=len(words))


def score():
    network = Network().eval()
    with torch.inference_mode():
        for _ in range(job["passes"]):
            logits = torch.cat([network(batch) for batch in DataLoader(graphs, training["batchSize"])])
    return logits.tolist()


def train():
    network = Network()
    optimiser = torch.optim.AdamW(network.parameters(), training["rate"], weight_decay=training["weightDecay"])
    for _ in range(job["passes"]):
        for batch in DataLoader(graphs, training["batchSize"], shuffle=True):
            optimiser.zero_grad()
            nn.functional.binary_cross_entropy_with_logits(network(batch), batch.y).backward()
            nn.utils.clip_grad_norm_(network.parameters(), training["clipNorm"])
            optimiser.step()


def timed(work, threads):
    torch.set_num_threads(threads)
    started = time.perf_counter()
    return work(), time.perf_counter() - started


graphs = [data_of(graph) for graph in job["graphs"]]
# Either toolkit can score other texts on other cores, so scoring is compared on one.
(logits, scoring), (_, fitting) = timed(score, 1), timed(train, int(sys.argv[3]))
print(json.dumps({"scoring": scoring, "training": fitting, "logits": logits}))
