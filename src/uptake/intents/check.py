"""Faults that reading a schema does not show: conflicting examples, and intents that will be confused."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np

from uptake.arrays import unit
from uptake.encoder import Encoder
from uptake.intents.fit import vectors_of
from uptake.intents.head import general_parts
from uptake.intents.rows import MASH, OUTSIDER, Row, plain, rows_of
from uptake.intents.scorer import fit_scorer
from uptake.schema import Place, Schema

_ALIKE = 0.85  # the cosine between two intents' mean vectors
_MISTAKEN = 0.2  # the share of two intents' examples that go to the other when left out


@dataclass(frozen=True, slots=True)
class Finding:
    place: Place | None
    message: str


def check_intents(schema: Schema, encoder: Encoder) -> list[Finding]:
    if not schema.intents:
        return []
    rows = rows_of(schema)
    names = {OUTSIDER: "out_of_scope", **{label: intent.name for label, intent in enumerate(schema.intents)}}
    return [*_conflicts(rows, names), *_confusions(schema, rows, names, encoder)]


def _conflicts(rows: list[Row], names: dict[int, str]) -> list[Finding]:
    first: dict[str, Row] = {}
    findings = []
    for row in rows:
        if row.example and (earlier := first.setdefault(plain(row.text), row)) is not row:
            line = f" (line {earlier.place.line})" if earlier.place and earlier.place.line else ""
            owners = f"{names[row.label]} and of {names[earlier.label]}{line}"
            findings.append(Finding(row.place, f'conflict: "{row.text}" is an example of {owners}; keep one'))
    return findings


def _confusions(schema: Schema, rows: list[Row], names: dict[int, str], encoder: Encoder) -> list[Finding]:
    count = len(schema.intents)
    vectors = vectors_of(rows, encoder, general_parts(encoder)[0])
    _, probes, left_out = fit_scorer(rows, vectors, count)
    tried = Counter(rows[index].label for index in probes)
    mistakes = defaultdict(list)
    for index, taken in zip(probes, left_out.intents.argmax(1).tolist(), strict=True):
        if (row := rows[index]).label not in (taken, OUTSIDER):
            mistakes[min(row.label, taken), max(row.label, taken)].append(row.text)

    labels = np.array([row.label for row in rows])
    means = np.zeros((count - MASH, vectors.shape[1]), np.float32)
    np.add.at(means, labels, vectors)
    means = unit(means[:count])
    likeness = np.triu(means @ means.T, 1)
    pairs = {(int(a), int(b)) for a, b in np.argwhere(likeness > _ALIKE)}
    pairs |= {
        (a, b)
        for (a, b), texts in mistakes.items()
        if len(texts) >= max(2, _MISTAKEN * (tried[a] + tried[b]))
    }

    findings = []
    for a, b in sorted(pairs, key=lambda pair: (-len(mistakes[pair]), -likeness[pair])):
        reason = f"they are {likeness[a, b]:.0%} alike"
        if texts := mistakes[a, b]:
            reason += f", and {len(texts)} of {tried[a] + tried[b]} examples go to the wrong one"
            reason += f', such as "{texts[0]}"'
        message = f"{names[a]} and {names[b]} will be confused: {reason}"
        findings.append(
            Finding(schema.intents[b].place, f"{message}; merge them, or add examples that differ")
        )
    return findings
