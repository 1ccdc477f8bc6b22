"""Uptake says, after every turn, the topic, what the turn does, and what the user wants and has told us."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from uptake.analysis import Guess, IntentAnalysis, Mention, SlotValue, TopicAnalysis, TurnAnalysis
from uptake.conversation import Conversation, Turn
from uptake.errors import InputError, ModelError, NoTurnsError, SchemaError, UptakeError, UptakeWarning

if TYPE_CHECKING:
    from uptake.analyzer import Analyzer
    from uptake.formats import read
    from uptake.live import LiveConversation
    from uptake.loading import load

__version__ = "0.2.0"

__all__ = [
    "Analyzer",
    "Conversation",
    "Guess",
    "InputError",
    "IntentAnalysis",
    "LiveConversation",
    "Mention",
    "ModelError",
    "NoTurnsError",
    "SchemaError",
    "SlotValue",
    "TopicAnalysis",
    "Turn",
    "TurnAnalysis",
    "UptakeError",
    "UptakeWarning",
    "load",
    "read",
]

# Imported on first use, so that `uptake --help` and reading files do not wait for ONNX Runtime.
_LATER = {"Analyzer": "analyzer", "LiveConversation": "live", "load": "loading", "read": "formats"}


def __getattr__(name: str) -> Any:
    if name not in _LATER:
        raise AttributeError(f"module 'uptake' has no attribute {name!r}")
    return getattr(import_module(f"uptake.{_LATER[name]}"), name)
