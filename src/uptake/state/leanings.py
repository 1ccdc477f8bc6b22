"""What is known besides the scene, put into the weights before a decision."""

from typing import NamedTuple

import numpy as np

from uptake.state.cards import BEFORE
from uptake.state.model import Weights
from uptake.state.options import KEEP, START
from uptake.state.scene import EARLIER, Scene

_OFF_INTENT = 4  # times the odds that a slot outside the intent's domain is left alone
_OFF_TOPIC = 10  # the same for free text, in a turn that is out of scope
_CUED = 8  # times the odds of a value after the very word that comes before it in an annotated example
_AS_LIKELY = 0.6
_VERY_WORD = 1.9  # cells hold twice the cosine


class Hint(NamedTuple):
    """What the intent head says."""

    domain: str | None = None  # of the turn's intent, or else of the task under way
    rejected: bool = False


def lean(weights: Weights, scene: Scene, hint: Hint) -> None:
    deck, cells = scene.deck, scene.inputs["cells"]
    if hint.domain in deck.domains:
        outside = np.array([domain not in (hint.domain, None) for domain in deck.domains])
        weights.gates[outside[deck.domain_of], KEEP] *= _OFF_INTENT
    if hint.rejected and not (
        scene.user.readings or any(one.first >= scene.border for one in scene.candidates)
    ):
        # An answer is often out of scope too, so the slots most like the system's words are spared.
        likeness = cells[:2, :, EARLIER : scene.border].max(2, initial=0).max(0)
        asked = (likeness > 0) & (likeness > likeness.max() - _AS_LIKELY)
        weights.points[START, ~asked, scene.border :] /= _OFF_TOPIC
    if deck.example_probes is not None:
        cued = cells[BEFORE, :, scene.border : -1] > _VERY_WORD
        weights.points[START, :, scene.border + 1 :][cued] *= _CUED
