"""Text to vectors: one frozen 8-bit sentence encoder, shared by every head."""

from uptake.encoder.encoder import Encoder
from uptake.encoder.encoding import Encoding
from uptake.encoder.presets import PRESETS, preset_for

__all__ = ["PRESETS", "Encoder", "Encoding", "preset_for"]
