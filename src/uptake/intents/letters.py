"""Likeness of spelling, for scripts in which a character has a meaning. There it sees what encoders blur."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from uptake.arrays import Floats, Ints

_BUCKETS = 1 << 18


def spelling_share(examples: Sequence[str]) -> float:
    """How much of the likeness should come from spelling. It takes many examples to cover the usual words."""
    count = sum(
        any("\u3040" <= character <= "\ud7a3" for character in text)
        for text in examples
        if not text.isascii()
    )
    return 0.5 * count / (count + 200) if count * 2 > len(examples) else 0.0


def _grams(text: str) -> Ints:
    """Characters and pairs of them, with the text's two ends."""
    marked = f"^{text.casefold()}$"
    grams = [marked[start : start + size] for start in range(len(marked)) for size in (1, 2)]
    return np.unique([zlib.crc32(gram.encode(errors="replace")) % _BUCKETS for gram in grams])


@dataclass(frozen=True, slots=True)
class LetterIndex:
    """For each hashed n-gram, the texts that hold it."""

    starts: Ints  # [buckets + 1], into `holders`
    holders: Ints
    lengths: Floats  # [texts]: the root of each one's number of n-grams
    share: Floats  # [1]

    @classmethod
    def of(cls, texts: Sequence[str], share: float) -> "LetterIndex":
        grams = [_grams(text) for text in texts]
        sizes = [len(one) for one in grams]
        flat = np.concatenate(grams)
        starts = np.concatenate([[0], np.bincount(flat, minlength=_BUCKETS).cumsum()])
        holders = np.repeat(np.arange(len(texts)), sizes)[np.argsort(flat, kind="stable")]
        return cls(starts.astype(np.int32), holders.astype(np.int32), np.sqrt(sizes), np.array([share]))

    def blend(self, likeness: Floats, text: str) -> None:
        """Mix the share of n-grams that `text` has in common with each text into `likeness`, in place."""
        grams = _grams(text)
        runs = zip(self.starts[grams], self.starts[grams + 1], strict=True)
        shared = np.bincount(
            np.concatenate([self.holders[a:b] for a, b in runs]), minlength=len(self.lengths)
        )
        likeness += self.share * (shared / self.lengths / np.sqrt(len(grams)) - likeness)
