"""Topics: names, boundaries, forecasts and key phrases put together."""

import math
from dataclasses import replace

import numpy as np

from uptake.analysis import TopicAnalysis
from uptake.arrays import Floats, softmax
from uptake.conversation import Turn
from uptake.encoder import Encoder, Encoding
from uptake.tagger import Tagger
from uptake.topics.boundaries import LIVE_THRESHOLD, BoundaryTrack
from uptake.topics.forecast import Forecaster, Memory
from uptake.topics.namer import Namer, weight_of
from uptake.topics.phrases import key_phrases
from uptake.topics.segments import segment


class TopicHead:
    def __init__(self, namer: Namer, forecaster: Forecaster, boundaries: Tagger | None, encoder: Encoder):
        self.namer = namer
        self.forecaster = forecaster
        self.boundaries = boundaries
        self.encoder = encoder

    def start(self, *, hindsight: bool = False) -> "_TopicTrack":
        return _TopicTrack(self, hindsight)


class _TopicTrack:
    def __init__(self, head: TopicHead, hindsight: bool):
        self._head = head
        self._boundaries = BoundaryTrack(head.boundaries, hindsight)
        self._memory = Memory(len(head.namer.labels), head.namer.doubt)
        self._kept: list[tuple[str, float, Floats, TopicAnalysis]] | None = [] if hindsight else None
        self._first = True

    def add(self, turn: Turn, encoding: Encoding) -> TopicAnalysis:
        namer, memory = self._head.namer, self._memory
        before = memory.current
        boundary = self._boundaries.add(turn, encoding)
        evidence, weight = namer.evidence(encoding), weight_of(encoding)
        memory.take(evidence, weight, boundary)
        following, change = self._head.forecaster.forecast(memory)
        starts = self._first or boundary > LIVE_THRESHOLD or memory.current != before
        self._first = False
        confidence = float(memory.chances[memory.current])
        answer = TopicAnalysis(
            namer.labels[memory.current], confidence, starts, namer.labels[following], change
        )
        if self._kept is not None:
            self._kept.append((turn.text, weight, evidence, answer))
        return answer

    def review(self) -> list[TopicAnalysis]:
        if not self._kept:
            return []
        texts, weights, rows, live = zip(*self._kept, strict=True)
        evidence = np.array(rows)
        segments = segment(evidence, self._boundaries.review())
        sums = self._boundaries.features.sums()
        gists = [(texts[part], sums[part.stop] - sums[part.start]) for part in segments]
        answers = []
        for part, phrases in zip(segments, key_phrases(gists, self._head.encoder), strict=True):
            logits = evidence[part].sum(0) / math.sqrt(sum(weights[part]) + 0.1)
            logits[-1] += self._head.namer.doubt
            label = int(logits.argmax())
            name, confidence = self._head.namer.labels[label], float(softmax(logits)[label])
            answers += [
                # The forecast stays as it was made, without hindsight.
                replace(answer, name=name, confidence=confidence, starts=index == 0, phrases=phrases)
                for index, answer in enumerate(live[part])
            ]
        return answers
