"""What the encoder makes of one text."""

from collections.abc import Sequence
from dataclasses import dataclass

from uptake.arrays import Floats

MEAN, MAX, FIRST, LAST = range(4)


@dataclass(frozen=True, slots=True)
class Encoding:
    text: str
    ids: list[int]  # tokens, without the marks that frame a window
    states: Floats  # [3 layers, tokens, width]; a row for each window, if there are very many
    pools: Floats  # [3 layers, MEAN | MAX | FIRST | LAST token, width]
    vector: Floats  # [width]: the encoder's sentence vector, of length one
    offsets: Sequence[tuple[int, int]] = ()  # where each token starts and ends in the text
