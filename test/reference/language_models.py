"""Reference values for the Llama and T5 ports, the zero-shot statistics and the Hub classifier."""

import torch
from common import example_paragraphs, wave, write_json
from transformers import AutoModelForCausalLM, AutoModelForSequenceClassification, AutoTokenizer, LlamaConfig, LlamaForCausalLM, T5ForConditionalGeneration

INSTRUCT = ("HuggingFaceTB/SmolLM2-135M-Instruct", "12fd25f77366fa6b3b4b768ec3050bf629380bac")
T5 = ("google-t5/t5-small", "df1b051c49625cf57a3d0d8d3863ed4d13564fe4")
CLASSIFIER = ("openai-community/roberta-base-openai-detector", "6cba99c003b711c7fe94f8a3aa2be35a792cb6fa")
torch.set_grad_enabled(False)


def load(kind, name, revision):
    return AutoTokenizer.from_pretrained(name, revision=revision), kind.from_pretrained(name, revision=revision).float().eval()


def statistics(model, ids):
    log_p = model(torch.tensor([ids])).logits[0, :-1].log_softmax(-1)
    own = log_p.gather(1, torch.tensor(ids[1:])[:, None])
    return {"ids": ids, "logProbability": own[:, 0], "likelier": (log_p > own).sum(1), "negativeEntropy": (log_p.exp() * log_p).sum(1)}


text = " ".join(example_paragraphs()[:2])
values = {"text": text}

tokenizer, model = load(AutoModelForCausalLM, *INSTRUCT)
values["smollm2"] = statistics(model, tokenizer(text).input_ids)

# The options of the architecture that SmolLM2 does not use. The test writes the same weights as 16-bit shards.
config = {
    "model_type": "llama", "hidden_act": "silu", "vocab_size": 49152, "hidden_size": 8, "intermediate_size": 12,
    "num_hidden_layers": 2, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 8, "rms_norm_eps": 1e-5,
    "max_position_embeddings": 512, "rope_theta": 500.0, "attention_bias": True, "mlp_bias": True, "tie_word_embeddings": False,
    "rope_scaling": {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0, "original_max_position_embeddings": 64},
}
small = LlamaForCausalLM(LlamaConfig(**{**config, "rope_scaling": dict(config["rope_scaling"])})).eval()
shapes = {name: list(tensor.shape) for name, tensor in small.state_dict().items()}
small.load_state_dict({name: (torch.tensor(wave(shape, phase)) * 64).round() / 64 for phase, (name, shape) in enumerate(shapes.items())})
values["small"] = {"config": config, "shapes": shapes, **statistics(small, values["smollm2"]["ids"])}

# Inputs of two lengths. Each draw lies in the middle of a likely token's part of the cumulative distribution.
tokenizer, model = load(T5ForConditionalGeneration, *T5)
values["t5"] = []
for masked in ("The <extra_id_0> walks in <extra_id_1> park.", text.replace(" the ", " <extra_id_0> ", 1).replace(" and ", " <extra_id_1> ", 1)):
    ids, sampled, draws = tokenizer(masked).input_ids, [0], []
    for step in range(12):
        shares = model(torch.tensor([ids]), decoder_input_ids=torch.tensor([sampled])).logits[0, -1].double().softmax(-1)
        token = next(int(one) for one in shares.argsort(descending=True)[int(step % 3 == 1) :] if one != tokenizer.eos_token_id)
        sampled.append(token)
        draws.append(shares[:token].sum() + shares[token] / 2)
    values["t5"].append({"text": masked, "ids": ids, "draws": draws, "sampled": sampled[1:]})

tokenizer, model = load(AutoModelForSequenceClassification, *CLASSIFIER)
fake, real = model(**tokenizer(text, return_tensors="pt")).logits[0]
values["classifier"] = fake - real

write_json("language-models", values)
