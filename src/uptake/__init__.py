"""Uptake says, after every turn, what the topic is, what the turn does and what the user wants."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from uptake.analysis import Guess, IntentAnalysis, TopicAnalysis, TurnAnalysis
from uptake.conversation import Conversation, Turn
from uptake.errors import InputError, ModelError, NoTurnsError, SchemaError, UptakeError, UptakeWarning

if TYPE_CHECKING:
    from uptake.analyzer import Analyzer, LiveConversation
    from uptake.formats import read
    from uptake.loading import load

__version__ = "0.1.0"

__all__ = [
    "Analyzer",
    "Conversation",
    "Guess",
    "InputError",
    "IntentAnalysis",
    "LiveConversation",
    "ModelError",
    "NoTurnsError",
    "SchemaError",
    "TopicAnalysis",
    "Turn",
    "TurnAnalysis",
    "UptakeError",
    "UptakeWarning",
    "load",
    "read",
]

# Imported on first use, so that `uptake --help` and reading files do not wait for ONNX Runtime.
_LATER = {"Analyzer": "analyzer", "LiveConversation": "analyzer", "load": "loading", "read": "formats"}


def __getattr__(name: str) -> Any:
    if name not in _LATER:
        raise AttributeError(f"module 'uptake' has no attribute {name!r}")
    return getattr(import_module(f"uptake.{_LATER[name]}"), name)
