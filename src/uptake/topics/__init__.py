"""What the talk is about, where a new subject starts and what comes next."""

from uptake.topics.head import TopicHead
from uptake.topics.loading import topic_head

__all__ = ["TopicHead", "topic_head"]
