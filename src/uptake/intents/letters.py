"""Likeness of spelling. A multilingual encoder blurs the very words that tell intents apart."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from uptake.arrays import Floats, Ints

_BUCKETS = 1 << 18


def _grams(text: str) -> Ints:
    """Single characters and pairs where a character is a syllable or more; threes and fours elsewhere."""
    padded = f" {text.casefold()} "
    grams = {
        padded[start : start + size]
        for start, character in enumerate(padded)
        for size in ((1, 2) if character >= "\u2e80" else (3, 4))
    }
    return np.unique([zlib.crc32(gram.encode(errors="replace")) % _BUCKETS for gram in grams])


@dataclass(frozen=True, slots=True)
class LetterIndex:
    """For each hashed character n-gram, the texts that hold it."""

    starts: Ints  # [buckets + 1], into `holders`
    holders: Ints
    rarity: Floats  # [buckets]: squared inverse document frequency
    lengths: Floats  # [texts]

    @classmethod
    def of(cls, texts: Sequence[str]) -> "LetterIndex":
        grams = [_grams(text) for text in texts]
        flat = np.concatenate(grams)
        counts = np.bincount(flat, minlength=_BUCKETS)
        holders = np.repeat(np.arange(len(texts)), [len(one) for one in grams])[
            np.argsort(flat, kind="stable")
        ]
        rarity = (1 + np.log((1 + len(texts)) / (1 + counts), dtype=np.float32)) ** 2
        lengths = np.sqrt([rarity[one].sum() for one in grams], dtype=np.float32)
        return cls(
            np.concatenate([[0], counts.cumsum()]).astype(np.int32), holders.astype(np.int32), rarity, lengths
        )

    def likeness(self, text: str) -> Floats:
        """The TF-IDF cosine with each text."""
        grams = _grams(text)
        starts, ends, rarity = self.starts[grams], self.starts[grams + 1], self.rarity[grams]
        holders = np.concatenate([self.holders[start:end] for start, end in zip(starts, ends, strict=True)])
        shared = np.bincount(holders, np.repeat(rarity, ends - starts), len(self.lengths))
        return shared / self.lengths / np.sqrt(rarity.sum())  # type: ignore[no-any-return]
