"""What a turn does."""

from uptake.acts.head import ActFeatures, ActHead

__all__ = ["ActFeatures", "ActHead"]
