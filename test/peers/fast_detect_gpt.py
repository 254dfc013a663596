"""Fast-DetectGPT's analytic criterion with one model, in fp32. Usage: CHECKPOINT MAX_TOKENS TEXTS THREADS"""

import json
import sys

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

name, revision = sys.argv[1].split("@")
torch.set_num_threads(int(sys.argv[4]))
torch.set_grad_enabled(False)
tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
model = AutoModelForCausalLM.from_pretrained(name, revision=revision).float().eval()

for line in open(sys.argv[3], encoding="utf-8"):
    ids = torch.tensor([tokenizer(json.loads(line)["text"]).input_ids[: int(sys.argv[2])]])
    log_p = model(ids[:, :-1], use_cache=False).logits[0].log_softmax(-1)
    weighted = log_p.exp() * log_p
    means = weighted.sum(1)
    variance = ((weighted * log_p).sum(1) - means**2).sum()
    print(json.dumps({"score": float((log_p.gather(1, ids[:, 1:].T).sum() - means.sum()) / variance.sqrt())}))
