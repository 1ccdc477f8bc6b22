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
    # These two pay on fine tag sets, and together take three times as long.
    exchanges: bool = (
        False  # read a reply differently from a speaker going on, and look at neighbours directly
    )
    agreement: float = 0.0  # how hard two passes with different dropout are pulled together (R-Drop)
    seed: int = 0


ACTS = Settings(dropout=0.3, exchanges=True, agreement=0.5)
BOUNDARIES = Settings(epochs=5, hidden=96, decay=0.3, gain=0.15)
