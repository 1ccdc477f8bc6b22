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
    seed: int = 0


ACTS = Settings()
BOUNDARIES = Settings(epochs=5, hidden=96, decay=0.3, gain=0.15)
