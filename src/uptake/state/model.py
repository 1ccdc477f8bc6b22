"""A trained tracker at run time: a scene in, the weight of every option out."""

from dataclasses import dataclass

import numpy as np

from uptake.arrays import Floats
from uptake.models import SavedModel
from uptake.runtime import open_graph
from uptake.state.options import END, OFFER_END, OFFER_START, START
from uptake.state.scene import Scene

GRAPH, WEIGHTS = "tracker.onnx", "tracker.safetensors"


@dataclass(frozen=True, slots=True)
class Weights:
    """In proportion to each option's chance within its slot. A span's is its start's times its end's."""

    gates: Floats  # [slots, 5]
    points: Floats  # [4, slots, tokens]
    notes: Floats  # [slots, notes]
    implied: Floats  # [implied values]


class TrackerModel:
    def __init__(self, model: SavedModel):
        self._session = open_graph(model.folder / GRAPH)

    def weigh(self, scene: Scene) -> Weights:
        gates, points, notes, implied = self._session.run(None, scene.inputs)
        points[START : END + 1, :, : scene.border] += points[OFFER_START : OFFER_END + 1, :, : scene.border]
        gates, points, notes, implied = (np.exp(one, dtype=float) for one in (gates, points, notes, implied))
        return Weights(
            gates, points, notes[:, :, 0] * scene.recall.usable, implied[:, 0] * scene.usable_implied
        )
