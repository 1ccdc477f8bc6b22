"""The weights of a Hugging Face BERT, RoBERTa or MPNet folder, under one set of names."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open

from uptake.arrays import Floats
from uptake.errors import ModelError

WINDOW = 128  # tokens; sentence encoders are trained on no more, and attention grows with the square

_BERT = tuple(
    f"attention.{name}"
    for name in ("self.query", "self.key", "self.value", "output.dense", "output.LayerNorm")
)
_MPNET = (*(f"attention.attn.{name}" for name in "qkvo"), "attention.LayerNorm")
_ATTENTION_NAMES = {"bert": _BERT, "roberta": _BERT, "xlm-roberta": _BERT, "mpnet": _MPNET}


class Checkpoint:
    def __init__(self, folder: Path):
        config = json.loads((folder / "config.json").read_bytes())
        self.kind = config.get("model_type")
        if self.kind not in _ATTENTION_NAMES or config.get("hidden_act") != "gelu":
            raise ModelError(
                f"this is a {self.kind} model; use an encoder of type {', '.join(_ATTENTION_NAMES)}",
                file=folder,
            )
        self.width: int = config["hidden_size"]
        self.depth: int = config["num_hidden_layers"]
        self.heads: int = config["num_attention_heads"]
        self.epsilon: float = config["layer_norm_eps"]
        self._first_position = 0 if self.kind == "bert" else config["pad_token_id"] + 1
        self._file: Any = safe_open(folder / "model.safetensors", "np")
        stored = self._file.keys()  # type: ignore[no-untyped-call]
        self._names = {re.sub(r"^(bert|roberta|mpnet)\.", "", name): name for name in stored}

    def _tensor(self, name: str) -> Floats:
        return np.asarray(self._file.get_tensor(self._names[name]), np.float32)

    def _pair(self, name: str) -> tuple[Floats, Floats]:
        return self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")

    def fingerprint(self) -> str:
        """The same for every copy of these weights, wherever it lies and however it was saved."""
        digest = hashlib.sha256(self.positions().tobytes())
        for index in range(self.depth):
            digest.update(self._tensor(f"encoder.layer.{index}.output.dense.weight").tobytes())
        return digest.hexdigest()[:16]

    def words(self) -> Floats:
        return self._tensor("embeddings.word_embeddings.weight")

    def positions(self) -> Floats:
        """What is added to the word vector at each place in a window."""
        table = self._tensor("embeddings.position_embeddings.weight")[self._first_position :][:WINDOW]
        if self.kind == "mpnet":
            return table
        return table + self._tensor("embeddings.token_type_embeddings.weight")[0]  # type: ignore[no-any-return]

    def embedding_norm(self) -> tuple[Floats, Floats]:
        return self._pair("embeddings.LayerNorm")

    def layer(self, index: int) -> dict[str, tuple[Floats, Floats]]:
        """Weight and bias of each part of a layer."""
        names = (*_ATTENTION_NAMES[self.kind], "intermediate.dense", "output.dense", "output.LayerNorm")
        pairs = [self._pair(f"encoder.layer.{index}.{name}") for name in names]
        weights, biases = zip(*pairs[:3], strict=True)
        parts = ("attention", "attention_norm", "expand", "contract", "output_norm")
        return {
            "query_key_value": (np.concatenate(weights), np.concatenate(biases)),
            **dict(zip(parts, pairs[3:], strict=True)),
        }

    def attention_bias(self) -> Floats | None:
        """MPNet's bias for the distance between two tokens, [1, heads, window, window]."""
        if self.kind != "mpnet":
            return None
        ahead = np.arange(WINDOW)[None] - np.arange(WINDOW)[:, None]
        distance = np.abs(ahead)
        # Each direction has 16 buckets: eight exact, then eight that widen up to 128 tokens.
        far = 8 + (2 * np.log2(np.maximum(distance, 8) / 8)).astype(int)
        bucket = np.where(distance < 8, distance, np.minimum(far, 15)) + 16 * (ahead > 0)
        table = self._tensor("encoder.relative_attention_bias.weight")
        return np.ascontiguousarray(table[bucket].transpose(2, 0, 1)[None])
