"""The peer to beat: all-MiniLM-L6-v2 in 32-bit ONNX Runtime, with scikit-learn's logistic regression."""

import pickle
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer


def files() -> list[str]:
    from huggingface_hub import hf_hub_download

    return [
        hf_hub_download("Xenova/all-MiniLM-L6-v2", name) for name in ("onnx/model.onnx", "tokenizer.json")
    ]


class Peer:
    def __init__(self, graph: str, tokenizer: str, threads: int):
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        self._graph = onnxruntime.InferenceSession(graph, options)
        self._tokenizer = Tokenizer.from_file(tokenizer)
        self._tokenizer.enable_padding()

    def load(self, examples: Path, saved: Path) -> None:
        """Fit on lines of text, tab and label, unless an earlier run of ours saved the fit."""
        if saved.exists():
            self._model = pickle.loads(saved.read_bytes())
            return
        from sklearn.linear_model import LogisticRegression

        rows = [line.split("\t") for line in examples.read_text("utf-8").splitlines()[1:]]
        texts, labels = zip(*rows, strict=True)
        self._model = LogisticRegression(C=100, max_iter=1000).fit(self._embed_many(texts), labels)
        saved.write_bytes(pickle.dumps(self._model))

    def parse(self, text: str) -> str:
        return self._model.classes_[self._model.predict_proba(self._embed([text])).argmax()]

    def parse_many(self, texts: list[str]) -> list[str]:
        return self._model.classes_[self._model.predict_proba(self._embed_many(texts)).argmax(1)].tolist()

    def inputs(self, texts: list[str]) -> dict[str, np.ndarray]:
        tokens = self._tokenizer.encode_batch(texts)
        ids, mask = np.array([one.ids for one in tokens]), np.array([one.attention_mask for one in tokens])
        return {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}

    def states(self, inputs: dict[str, np.ndarray]) -> np.ndarray:
        """One bare pass of the encoder."""
        return self._graph.run(None, inputs)[0]

    def _embed_many(self, texts) -> np.ndarray:
        order = np.argsort([len(text) for text in texts])  # so that little is padded
        batches = [
            [texts[index] for index in order[start : start + 32]] for start in range(0, len(texts), 32)
        ]
        return np.concatenate([self._embed(batch) for batch in batches])[np.argsort(order)]

    def _embed(self, texts: list[str]) -> np.ndarray:
        inputs = self.inputs(texts)
        sums = (self.states(inputs) * inputs["attention_mask"][:, :, None].astype(np.float32)).sum(1)
        return sums / np.linalg.norm(sums, axis=1, keepdims=True)
