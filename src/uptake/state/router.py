"""Which domains are in play, so that a schema of many costs little more than one of a few."""

import math
from collections.abc import Collection, Sequence

import numpy as np

from uptake.arrays import Floats
from uptake.encoder import Encoder
from uptake.state.cards import TOP, About, title, words_in
from uptake.state.memory import Memory
from uptake.state.passage import Passage

_FEW_SLOTS = 16  # so few are all scored
_MOST_SLOTS, _MOST_DOMAINS = 32, 3  # a domain is left out when it would pass both
_FADE = 0.6
_STEM = 5  # letters
_ENOUGH = -3.0  # log odds; a lower bar scores more slots and gains next to no accuracy


class Router:
    def __init__(self, domains: Sequence[About], encoder: Encoder):
        self._names = [about.name or TOP for about in domains]
        self._sizes = [len(about.slots) for about in domains]
        self._rows = {slot.name: row for row, about in enumerate(domains) for slot in about.slots}
        self._encoder, self._domains = encoder, domains
        self._vectors: Floats | None = None
        self._stems: dict[str, set[int]] = {}
        for row, about in enumerate(domains):
            for text in (about.heading(), *map(title, about.slots)):
                for word in words_in(text):
                    self._stems.setdefault(_stem(word), set()).add(row)

    def in_play(
        self, among: Collection[str], memory: Memory, system: Passage, user: Passage, hint: str | None
    ) -> tuple[str, ...]:
        """Domains from `among`, in the schema's order. `hint` is that of the turn's intent."""
        rows = [row for row, name in enumerate(self._names) if name in among]
        if len(rows) < 2 or sum(self._sizes[row] for row in rows) <= _FEW_SLOTS:
            return tuple(self._names[row] for row in rows)
        odds = dict(zip(rows, self._odds(rows, memory, system, user).tolist(), strict=True))
        latest = max(memory.changed.values(), default=None)
        # Slots outside any domain always apply.
        chosen = {row for row in rows if self._names[row] in (TOP, hint)}
        chosen.update([row for row in rows if memory.changed.get(self._names[row], -1) == latest][:2])
        # A domain may have been named, and be waiting for its first value.
        chosen.add(max(rows, key=lambda row: memory.interest[self._names[row]]))
        for row in sorted(rows, key=odds.__getitem__, reverse=True):
            full = (
                len(chosen) >= _MOST_DOMAINS and sum(self._sizes[one] for one in {*chosen, row}) > _MOST_SLOTS
            )
            if full or odds[row] < _ENOUGH:
                break
            chosen.add(row)
        return tuple(self._names[row] for row in sorted(chosen))

    def _odds(self, rows: list[int], memory: Memory, system: Passage, user: Passage) -> Floats:
        """The log odds that the turn concerns each of these domains."""
        if self._vectors is None:  # two for each domain: what it is about, and what its slots are
            texts = [
                text
                for one in self._domains
                for text in (one.heading(), ", ".join(map(title, one.slots[:30])))
            ]
            self._vectors = np.stack([one.vector for one in self._encoder.encode_many(texts)])
        both = np.vecdot(self._vectors, np.array([user.vector, system.vector])[:, None])
        likeness = (both[:, ::2] + np.maximum(both[:, ::2], both[:, 1::2]))[
            :, rows
        ] / 2  # [user and system, rows]
        cues = np.minimum([self._cues(user), self._cues(system)], 1)[:, rows]
        names = [self._names[row] for row in rows]
        past = np.array([memory.interest.get(name, 0) for name in names])
        interest = _FADE * past + likeness[0] + likeness[1] / 2 + cues[0] / 4
        memory.interest = dict(zip(names, interest.tolist(), strict=True))
        # Rounded from a logistic regression on MultiWOZ train, SGD dev and the written scripts.
        odds: Floats = (
            5 * likeness[0]
            + 11 * (likeness[0] - likeness[0].max())
            + 4 * (interest - interest.max())
            + (1.4 * cues[0] + 0.6 * cues[1])
            - 1.2 * np.array([name in memory.changed for name in names])
            + (0.9 * (not memory.changed) + 0.6 * bool(user.matches or user.readings))
            - (1.1 + 1.9 * math.log(min(len(rows), 5)))
        )
        return odds

    def _cues(self, passage: Passage) -> list[float]:
        """How far the passage's words and listed values point to each domain."""
        listers: dict[int, set[int]] = {}
        for match in passage.matches:
            if not match.value.isdigit():
                listers.setdefault(match.start, set()).add(self._rows[match.slot])
        cues = [0.0] * len(self._names)
        for rows in (
            *listers.values(),
            *(self._stems.get(_stem(word), ()) for word in words_in(passage.text)),
        ):
            for row in rows:
                cues[row] += 1 / len(rows)
        return cues


def _stem(word: str) -> str:
    return word.removesuffix("s")[:_STEM]
