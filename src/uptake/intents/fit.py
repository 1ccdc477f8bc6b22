"""Everything that is worked out from a schema's intents, and its place in the cache."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file

from uptake.arrays import Floats, Ints, unit
from uptake.encoder import Encoder
from uptake.errors import ModelError
from uptake.intents.centres import Centres
from uptake.intents.judge import Judge
from uptake.intents.lens import Lens
from uptake.intents.letters import LetterIndex
from uptake.intents.pooler import Pooler
from uptake.intents.rows import Row, key_of
from uptake.intents.scorer import Scorer, fit_scorer
from uptake.intents.tuning import Tuning
from uptake.storage import cache_folder, staged

_METHOD = 1  # a change to how intents are fitted makes every cached fit stale
_KEPT = 2**30  # bytes of fits; each edit of a schema leaves one behind


def vectors_of(rows: Sequence[Row], encoder: Encoder, pooler: Pooler) -> Floats:
    vectors = np.empty((len(rows), 2 * encoder.width), np.float32)
    for index, encoding in enumerate(encoder.stream([row.text for row in rows], "Reading examples")):
        vectors[index] = pooler.pool(encoding)
    echoes = encoder.stream([text for row in rows for text, _ in row.echoes])
    for index, row in enumerate(rows):
        if row.echoes:
            vector = vectors[index] + sum(weight * pooler.pool(next(echoes)) for _, weight in row.echoes)
            vector[: encoder.width] *= 0.6  # the middle layer knows sentence form, which a name has none of
            vectors[index] = unit(vector)
    return vectors


@dataclass(frozen=True, slots=True)
class Fit:
    scorer: Scorer
    tuning: Tuning
    known: Ints  # [2, examples]: the sorted keys of the examples' texts, and their labels

    @classmethod
    def of(cls, rows: Sequence[Row], intents: int, encoder: Encoder, pooler: Pooler, judge: Judge) -> "Fit":
        scorer, probes, left_out = fit_scorer(rows, vectors_of(rows, encoder, pooler), intents)
        tuning = Tuning.of(judge, left_out, np.array([rows[index].label for index in probes]), scorer.support)
        known = sorted((key_of(row.text), row.label) for row in rows if row.example)
        return cls(scorer, tuning, np.array(known, np.int64).reshape(-1, 2).T.copy())

    @classmethod
    def cached(
        cls, rows: Sequence[Row], intents: int, encoder: Encoder, pooler: Pooler, judge: Judge
    ) -> "Fit":
        """The cache is keyed by all that the fit depends on. A damaged or read-only one only costs time."""
        content = [_METHOD, encoder.fingerprint, [(row.text, row.label, row.example) for row in rows]]
        digest = hashlib.sha256(json.dumps(content).encode() + pooler.read.tobytes() + judge.first.tobytes())
        file = cache_folder() / "intents" / f"{digest.hexdigest()[:32]}.safetensors"
        with suppress(OSError, SafetensorError, KeyError, ModelError):
            return cls.load(file)
        fit = cls.of(rows, intents, encoder, pooler, judge)
        with suppress(OSError, SafetensorError):
            _make_room(file.parent)
            with staged(file) as stage:
                fit.save(stage)
        return fit

    @classmethod
    def load(cls, file: Path) -> "Fit":
        arrays: dict[str, Any] = load_file(file)

        def part(kind: Any) -> Any:
            return kind(*(arrays[field.name] for field in fields(kind)))

        arrays["lens"] = part(Lens)
        arrays["letters"] = part(LetterIndex) if "holders" in arrays else None
        arrays["centres"] = Centres(arrays["centres"].tobytes())
        cut, wariness, *calibration = arrays["tuning"].tolist()
        return cls(part(Scorer), Tuning(cut, wariness, tuple(calibration)), arrays["known"])

    def save(self, file: Path) -> None:
        parts: list[Any] = [self, self.scorer, self.scorer.lens, self.scorer.letters]
        values = {field.name: getattr(part, field.name) for part in parts if part for field in fields(part)}
        values["tuning"] = np.hstack(astuple(self.tuning))
        values["centres"] = np.frombuffer(self.scorer.centres.graph, np.uint8)
        save_file({name: value for name, value in values.items() if isinstance(value, np.ndarray)}, file)

    def labels_of(self, text: str) -> list[int]:
        """Where the schema lists this very text: usually nowhere, and in one place unless it conflicts."""
        key = key_of(text)
        keys, labels = self.known
        start = keys.searchsorted(key)
        if start == len(keys) or keys[start] != key:
            return []
        return labels[start : keys.searchsorted(key, "right")].tolist()  # type: ignore[no-any-return]


def _make_room(folder: Path) -> None:
    total = 0
    for file in sorted(folder.glob("*.safetensors"), key=lambda file: -file.stat().st_mtime):
        total += file.stat().st_size
        if total > _KEPT:
            file.unlink(missing_ok=True)
