"""The encoder at run time."""

import hashlib
import json
import os
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import tokenizers
from onnxruntime import InferenceSession

from uptake.arrays import Floats, unit
from uptake.encoder.encoding import FIRST, LAST, MAX, MEAN, Encoding
from uptake.encoder.presets import PRESETS
from uptake.encoder.scripts import foreign_script
from uptake.errors import ModelError
from uptake.progress import progress
from uptake.runtime import cores, open_graph
from uptake.storage import cache_folder, staged

_WINDOWS_KEPT = 8  # with more, token states would take more memory than they are worth
_BATCH = 256
_LAYOUT = 1  # of the converted files; a change converts every encoder afresh


def _prepared(name: str) -> Path:
    """The cache folder of a preset, a folder or a Hugging Face repository, converted on first use."""
    source = Path(name).expanduser()
    local = name not in PRESETS and source.is_dir()
    origin = PRESETS.get(name, name)
    if local:
        files = sorted(path for path in source.resolve().iterdir() if path.is_file())
        origin = repr([(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in files])
    elif name not in PRESETS and (source.parent.is_dir() or not re.fullmatch(r"\w[\w.-]*/[\w.-]+", name)):
        raise ModelError(f"there is no encoder {name!r}; name a folder, or one of {', '.join(PRESETS)}")
    target = cache_folder() / "encoders" / f"{hashlib.sha256(origin.encode()).hexdigest()[:16]}-{_LAYOUT}"
    if not target.is_dir():
        from uptake.encoder import prepare  # imports onnx, which later runs can do without

        source = source if local else prepare.download(origin)
        with staged(target, keep=True) as folder:
            prepare.convert(source, folder)
    return target


class Encoder:
    """Encodes each text in a run of its own, so that no result depends on its neighbours in a batch."""

    def __init__(self, name: str | os.PathLike[str] = "english"):
        self.name = os.fspath(name)
        folder = _prepared(self.name)
        if self.name not in PRESETS and Path(self.name).is_dir():
            self.name = str(Path(self.name).resolve())  # a saved model must find it from anywhere
        try:
            facts = json.loads((folder / "encoder.json").read_bytes())
            # Mapped, not read: only the rows of words that occur take up memory.
            self._words = np.asarray(np.load(folder / "words.npy", mmap_mode="r"))
            self._positions = np.load(folder / "positions.npy")
            self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # tokenizers raises the bare class
            raise ModelError(
                f"the cached encoder is damaged; delete this folder ({error})", file=folder
            ) from error
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._graph = folder / "encoder.onnx"
        self._open, self._close = facts["marks"]
        self._fixed_marks: bool = facts["fixed_marks"]
        self._scripts = frozenset(facts["scripts"])
        self.fingerprint: str = facts["fingerprint"]
        self.width: int = self._positions.shape[1]
        self.window: int = len(self._positions) - 2  # the tokens that are read at one go

    @cached_property
    def _narrow(self) -> InferenceSession:
        """For many texts at once, one on each core."""
        return open_graph(self._graph)

    @cached_property
    def _spread(self) -> InferenceSession:
        """For one text, shared between cores. The result is the same."""
        return open_graph(self._graph, min(cores(), 4)) if cores() > 1 else self._narrow

    def unreadable(self, text: str) -> str | None:
        """The name of the text's script, if this encoder cannot read it."""
        return foreign_script(text, self._scripts)

    def advice(self, script: str) -> str:
        """What to tell someone whose text is in a script that this encoder cannot read."""
        fix = (
            'use --encoder multilingual (in Python, encoder="multilingual"), or set `language:` in the schema'
        )
        if len(self._scripts) > 1:
            fix = "name an encoder made for that language with --encoder"
        return f"the encoder {self.name} cannot read {script} script; {fix}"

    def encode(self, text: str) -> Encoding:
        return self._encode(self._spread, text)

    def _encode(self, graph: InferenceSession, text: str) -> Encoding:
        tokens = self._tokens(text)
        ids, room = tokens.ids, self.window
        states, pools = (
            self._window(graph, ids) if len(ids) <= room else self._windows(graph, ids, -(-len(ids) // room))
        )
        return Encoding(text, ids, states, pools, unit(pools[-1, MEAN]), tokens.offsets)

    def restored(self, text: str, states: Floats) -> Encoding:
        """The encoding of a text that fits one window, from states that were kept."""
        tokens = self._tokens(text)
        pools = self._pools(states, tokens.ids)
        return Encoding(text, tokens.ids, states, pools, unit(pools[-1, MEAN]), tokens.offsets)

    def encode_many(self, texts: Sequence[str]) -> list[Encoding]:
        """Encode on all cores, each distinct text once."""
        distinct = list(dict.fromkeys(texts))
        workers = min(cores(), len(distinct) // 2)
        if workers > 1:
            with ThreadPoolExecutor(workers) as pool:
                done = dict(
                    zip(distinct, pool.map(partial(self._encode, self._narrow), distinct), strict=True)
                )
        else:
            done = {text: self._encode(self._spread, text) for text in distinct}
        return [done[text] for text in texts]

    def stream(self, texts: Sequence[str], doing: str = "Encoding") -> Iterator[Encoding]:
        """As `encode_many`, holding only a few encodings at a time."""
        starts = range(0, len(texts), _BATCH)
        for start in progress(starts, doing) if len(starts) > 4 else starts:
            yield from self.encode_many(texts[start : start + _BATCH])

    def pieces(self, text: str) -> list[str]:
        """The text cut as the tokenizer cuts it: near enough words, where a script has no spaces."""
        return [text[start:end].strip() for start, end in self._tokens(text).offsets]

    def offsets(self, text: str) -> list[tuple[int, int]]:
        """Where each token starts and ends, without a run of the encoder."""
        return self._tokens(text).offsets

    def embeddings(self, ids: list[int]) -> Floats:
        """[tokens, width]: each token's row of the embedding table."""
        return self._words[ids].astype(np.float32)

    def word_vectors(self, phrases: Sequence[str]) -> Floats:
        """[phrases, width], from the embedding table alone: rough, but they cost no run of the encoder."""
        rows = [self._words[self._tokens(phrase).ids].sum(0, np.float32) for phrase in phrases]
        return unit(np.array(rows, np.float32).reshape(-1, self.width))

    def _tokens(self, text: str) -> tokenizers.Encoding:
        if not text.isascii():  # phones curl apostrophes, and a cut message may end in half an emoji
            text = text.replace("’", "'").encode(errors="replace").decode()
        return self._tokenizer.encode(text, add_special_tokens=False)

    def _window(self, graph: InferenceSession, ids: list[int]) -> tuple[Floats, Floats]:
        embedded = self._words[[self._open, *ids, self._close]] + self._positions[: len(ids) + 2]
        if self._fixed_marks and ids:
            embedded = embedded[1:-1]
        (states,) = graph.run(None, {"embedded": embedded[None]})  # [3, tokens, width]
        return states, self._pools(states, ids)

    def _pools(self, states: Floats, ids: list[int]) -> Floats:
        words = states[:, 1:-1] if ids and not self._fixed_marks else states
        pools = np.empty((3, 4, self.width), np.float32)
        pools[:, MEAN] = states.sum(1) / states.shape[1]
        pools[:, MAX] = words.max(1)
        pools[:, FIRST] = words[:, 0]
        pools[:, LAST] = words[:, -1]
        return pools

    def _windows(self, graph: InferenceSession, ids: list[int], count: int) -> tuple[Floats, Floats]:
        """A long text, in windows of equal length."""
        kept, each = [], []
        for start, end in pairwise(len(ids) * window // count for window in range(count + 1)):
            states, pools = self._window(graph, ids[start:end])
            kept.append(states if count <= _WINDOWS_KEPT else pools[:, MEAN, None])
            each.append(pools)
        pools = np.mean(each, 0)
        pools[:, MAX] = np.max(each, 0)[:, MAX]
        pools[:, FIRST] = each[0][:, FIRST]
        pools[:, LAST] = each[-1][:, LAST]
        return np.concatenate(kept, 1), pools
