"""roberta-lora's network written with transformers and PEFT, for the benchmark and the reference values."""

import torch
from peft import LoraConfig, get_peft_model
from transformers import RobertaModel

ROBERTA = {"pretrained_model_name_or_path": "FacebookAI/roberta-base", "revision": "e2da8e2f811d1448a5b465c236feacd80ffbac7b"}
MODULES = {
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "attentionOutput": "attention.output.dense",
    "feedForwardIn": "intermediate.dense",
    "feedForwardOut": "output.dense",
}


class PeftDetector:
    """`parameters` maps Kampff's names to tensors. Its adapters are transposed, as PyTorch lays matrices out."""

    def __init__(self, config, initial):
        self.pooling = config["pooling"]
        encoder = RobertaModel.from_pretrained(**ROBERTA, num_hidden_layers=config["depth"], add_pooling_layer=False)
        layers = range(config["encoder"]["frozenLayers"], config["depth"])
        paths = {f"{layer}.{name}": f"encoder.layer.{layer}.{MODULES[name]}" for layer in layers for name in config["targets"]}
        lora = LoraConfig(r=config["rank"], lora_alpha=config["alpha"], target_modules=list(paths.values()))
        self.encoder = get_peft_model(encoder, lora).eval()  # eval turns dropout off, and Kampff has none
        self.fixed = {name: value for name, value in initial.items() if name.startswith("features.")}
        self.parameters = {name: value.clone().requires_grad_() for name, value in initial.items() if name.startswith("head.")}
        for name, path in paths.items():
            module = encoder.get_submodule(path)
            for side, layer in (("a", module.lora_A), ("b", module.lora_B)):
                layer["default"].weight.data = initial[f"{name}.{side}"].T.contiguous()
                self.parameters[f"{name}.{side}"] = layer["default"].weight

    def loss(self, ids, labels):
        states = self.encoder(input_ids=ids).last_hidden_state.float()
        if self.pooling == "first":
            x = states[:, 0]
        else:
            x = torch.cat([states.mean(1), (states.var(1, correction=0) + 1e-6).sqrt()], dim=1)
        if self.fixed:
            x = (x - self.fixed["features.mean"]) * self.fixed["features.scale"]
        head = self.parameters
        if "head.hidden.weight" in head:
            x = torch.tanh(x @ head["head.hidden.weight"] + head["head.hidden.bias"])
        logits = (x @ head["head.logit.weight"] + head["head.logit.bias"])[:, 0]
        return torch.nn.functional.binary_cross_entropy_with_logits(logits, labels)
