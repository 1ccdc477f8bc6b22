"""What the user wants, or that it is nothing in the schema."""

import numpy as np

from uptake.analysis import Guess, IntentAnalysis
from uptake.arrays import softmax
from uptake.conversation import Turn
from uptake.encoder import Encoder, Encoding
from uptake.intents.fit import Fit
from uptake.intents.judge import CONTENDERS, Judge
from uptake.intents.pooler import Pooler
from uptake.intents.rows import OUTSIDER, rows_of
from uptake.models import bundled
from uptake.schema import Schema

_RANKED = 5


def general_parts(encoder: Encoder) -> tuple[Pooler, Judge]:
    """What is known about intents before any schema is seen."""
    if model := bundled("intent-prior", encoder):
        return Pooler(**model.arrays("pooler.safetensors")), Judge(**model.arrays("judge.safetensors"))
    return Pooler.plain(encoder.width), Judge.plain()


class IntentHead:
    def __init__(self, schema: Schema, encoder: Encoder):
        self._intents = [(intent.name, intent.domain) for intent in schema.intents]
        self._pooler, self._judge = general_parts(encoder)
        self._fit = Fit.cached(rows_of(schema), len(self._intents), encoder, self._pooler, self._judge)

    def start(self, *, hindsight: bool = False) -> "_IntentTrack":
        return _IntentTrack(self, hindsight)

    def classify(self, encoding: Encoding) -> IntentAnalysis:
        fit, text = self._fit, encoding.text
        scores = fit.scorer.score(self._pooler.pool(encoding), text)
        scope, factor = self._judge.weigh(scores, fit.scorer.support)
        margin = fit.tuning.margin(float(scope), float(scores.outsider))
        listed = fit.labels_of(text)
        if owners := [label for label in listed if label != OUTSIDER]:
            margin = 0
            scores.intents[owners] = scores.intents.max() + 1  # the schema has the last word
        elif listed or not any(map(str.isalnum, text)):
            margin = -9
        best = np.argsort(-scores.intents)[:CONTENDERS]
        chances = softmax(scores.intents[best] * factor)[:_RANKED].tolist()
        if not owners:
            chances = fit.tuning.confidences(chances, margin)
        ranking = tuple(
            Guess(self._intents[index][0], chance)
            for index, chance in zip(best.tolist(), chances, strict=False)
        )
        name, domain = self._intents[best[0]] if margin >= 0 else (None, None)
        return IntentAnalysis(name, ranking[0].confidence, ranking, domain)


class _IntentTrack:
    def __init__(self, head: IntentHead, hindsight: bool):
        self._head = head
        self._answers: list[IntentAnalysis | None] | None = [] if hindsight else None

    def add(self, turn: Turn, encoding: Encoding) -> IntentAnalysis | None:
        answer = None if turn.role == "system" else self._head.classify(encoding)
        if self._answers is not None:
            self._answers.append(answer)
        return answer

    def review(self) -> list[IntentAnalysis | None]:
        return list(self._answers or ())
