"""Intents and out-of-scope messages, from a schema with any number of examples."""

from uptake.intents.head import IntentHead

__all__ = ["IntentHead"]
