"""Trains with PEFT at its fastest precision on Kampff's batches, from Kampff's starting weights. Usage: JOB WEIGHTS THREADS"""

import json
import sys
import time

import torch
from peft_model import PeftDetector
from safetensors.torch import load_file

torch.set_num_threads(int(sys.argv[3]))
with open(sys.argv[1]) as file:
    job = json.load(file)
config, training = job["config"], job["config"]["training"]
model = PeftDetector(config, load_file(sys.argv[2]))
groups = [
    {"params": [value], "scale": config["head"]["rateScale"] if name.startswith("head.") else 1}
    for name, value in model.parameters.items()
]
optimiser = torch.optim.AdamW(groups, weight_decay=training["weightDecay"])


def batch_loss(batch, precision):
    with torch.autocast("cpu", torch.bfloat16, enabled=precision == "bf16"):
        ids = torch.tensor([[0, *one["ids"], 2] for one in batch])
        return model.loss(ids, torch.tensor([float(one["label"]) for one in batch]))


def seconds_a_step(precision):
    for batch in job["batches"][:2]:  # the first warms up
        started = time.perf_counter()
        batch_loss(batch, precision).backward()
    return time.perf_counter() - started


precision = min(["fp32", "bf16"], key=seconds_a_step)
started = time.perf_counter()
for batch, rate in zip(job["batches"], job["rates"]):
    for group in optimiser.param_groups:
        group["lr"] = rate * group["scale"]
    optimiser.zero_grad()
    batch_loss(batch, precision).backward()
    torch.nn.utils.clip_grad_norm_(list(model.parameters.values()), training["clipNorm"])
    optimiser.step()
seconds = time.perf_counter() - started

with torch.no_grad():
    losses = [float(batch_loss([one], precision)) for one in job["validation"]]
print(json.dumps({"seconds": seconds, "precision": precision, "loss": sum(losses) / len(losses)}))
