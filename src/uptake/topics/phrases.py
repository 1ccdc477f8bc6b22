"""A few key phrases for each segment."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from uptake.arrays import Floats, unit
from uptake.encoder import Encoder

_SHOWN = 3
_WEIGHED = 40  # of a segment's candidates, the most that are compared with its meaning
_CLAUSE = re.compile(r"[.,;:!?()\[\]\"“”…。，、！？；：]+|\s[-–—]\s")
_UNSPACED = re.compile(r"[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")
_EDGES = "'’‘-_*#@<>{}/\\|+=~^&"


@cache
def _stop_words() -> frozenset[str]:
    return frozenset((Path(__file__).parent / "stop_words.txt").read_text("utf-8").split())


def _candidates(text: str, encoder: Encoder) -> Iterator[str]:
    """Runs of up to three words that carry content, and each such word."""
    for clause in _CLAUSE.split(text):
        unspaced = bool(_UNSPACED.search(clause))
        run: list[str] = []
        for place, raw in enumerate([*(encoder.pieces(clause) if unspaced else clause.split()), ""]):
            word = raw.strip(_EDGES).replace("’", "'").removesuffix("'s")
            sized = (2 if unspaced else 3) <= len(word) <= 30 and word[0].isalpha() and "'" not in word
            if sized and word.lower() not in _stop_words():
                yield word
                run = run if word in run else [*run, word]
            elif sized and place and word.istitle():  # the "New" of "New York"
                run.append(word)
            else:
                if 1 < len(run) <= 3:
                    yield ("" if unspaced else " ").join(run)
                run = []


def key_phrases(segments: Sequence[tuple[Sequence[str], Floats]], encoder: Encoder) -> list[tuple[str, ...]]:
    """For each segment's texts and mean vector, phrases that are frequent in it, rare elsewhere and apt."""
    spellings: dict[str, str] = {}
    counts: list[Counter[str]] = []
    for texts, _ in segments:
        found = [phrase for text in texts for phrase in _candidates(text, encoder)]
        for phrase in found:  # a capital is kept only if the phrase always has it
            spellings[phrase.lower()] = max(phrase, spellings.get(phrase.lower(), phrase))
        counts.append(Counter(phrase.lower() for phrase in found))
    spread = Counter(phrase for count in counts for phrase in count)

    chosen = []
    for count, (_, gist) in zip(counts, segments, strict=True):
        salience = {
            phrase: (1 + math.log(times)) * math.log(2 + len(segments) / spread[phrase])
            for phrase, times in count.items()
        }
        phrases = sorted(salience, key=salience.__getitem__, reverse=True)[:_WEIGHED]
        aptness = np.maximum(encoder.word_vectors([spellings[one] for one in phrases]) @ unit(gist), 0.01)
        best: list[str] = []
        for index in np.argsort(-aptness * [salience[phrase] for phrase in phrases], kind="stable"):
            stems = {word[:5] for word in phrases[index].split()}
            if len(best) < _SHOWN and not any(stem in other for other in best for stem in stems):
                best.append(phrases[index])
        chosen.append(tuple(spellings[phrase] for phrase in best))
    return chosen
