"""How a turn tagger is trained."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Settings:
    epochs: int = 6
    hidden: int = 192
    dropout: float = 0.35
    rate: float = 2e-3
    decay: float = 0.1
    gain: float = 0.2  # the size of the encoder's features; less makes the network lean on the others
    exchanges: bool = (
        False  # read a reply differently from a speaker going on, and look at neighbours directly
    )
    members: int = 1  # networks that are trained apart and vote
    seed: int = 0


ACTS = Settings(epochs=3, dropout=0.3, exchanges=True, members=3)
BOUNDARIES = Settings(epochs=5, hidden=96, decay=0.3, gain=0.15)
