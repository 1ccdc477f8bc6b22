"""Dialogue state: the values that the user has given, for any schema's slots."""

from uptake.state.leanings import Hint
from uptake.state.tracker import StateTrack, Tracker, Update

__all__ = ["Hint", "StateTrack", "Tracker", "Update"]
