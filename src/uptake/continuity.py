"""An answer in mid-task, such as "yes" or "7pm", belongs to the task under way."""

import re
from collections.abc import Iterable

from uptake.analysis import Guess, IntentAnalysis
from uptake.schema import Example, Schema
from uptake.state import Update
from uptake.values.readers import read_values, yes_or_no

_WORD = re.compile(r"[\u2e80-\u9fff]{1,2}|[^\W_]+(?:'[^\W_]+)?")
_FEW_WORDS = 3  # beside its values, in a turn that is only an answer
_SURE = 0.9
_ASIDES = ("greeting", "thanks", "apology")  # acts that start no task


class Continuity:
    def __init__(self, schema: Schema):
        self._language = schema.language
        self._intents = {intent.name for intent in schema.intents}
        self._domains = {slot.name: slot.domain for slot in schema.slots}
        # Intents such as Rasa's `affirm` and `inform` are for answers, so they keep them.
        self._for_answers = {
            intent.name
            for intent in schema.intents
            if (sample := intent.examples[:20]) and sum(map(self._is_bare, sample)) * 3 > len(sample)
        }

    def resumed(self, active: IntentAnalysis | None) -> IntentAnalysis | None:
        """A saved conversation's task, if the schema still has it."""
        return active if active and active.name in self._intents else None

    def follow(
        self,
        text: str,
        intent: IntentAnalysis,
        active: IntentAnalysis | None,
        act: Guess | None,
        update: Update | None,
    ) -> tuple[IntentAnalysis, IntentAnalysis | None]:
        """The turn's intent, given what it would be with no context, and the task that is active after it."""
        doing = act.name if act else None
        if intent.name in self._for_answers:
            return intent, active
        if active and intent.name != active.name and self._answers(text, intent, active, doing, update):
            return active, active
        if doing == "goodbye":
            return intent, None
        starts_task = intent.name and (doing not in _ASIDES or (update and update.touched))
        return intent, intent if starts_task else active

    def _is_bare(self, example: Example) -> bool:
        if len(example.text) > 40:
            return False
        others = _other_words(example.text, ((span.start, span.end) for span in example.spans))
        return others == 0 or (others <= 2 and yes_or_no(example.text, self._language) is not None)

    def _answers(
        self,
        text: str,
        intent: IntentAnalysis,
        active: IntentAnalysis,
        doing: str | None,
        update: Update | None,
    ) -> bool:
        if intent.name and intent.confidence > _SURE:
            return False
        slots = (*update.touched, *update.requested) if update else ()
        own = any(active.domain is None or self._domains[slot] in (active.domain, None) for slot in slots)
        plain = yes_or_no(text, self._language) is not None
        if intent.name is None and (own or (plain and doing in ("agree", "disagree", "backchannel"))):
            return True
        if len(text) > 80 or (slots and not own):
            return False
        spans = [
            (one.start, one.end)
            for one in (update and update.mentions) or read_values(text, None, self._language)
        ]
        # "No, cancel it" is short too, so a turn that has an intent of its own must be barer.
        most = plain + (1 if intent.name else _FEW_WORDS)
        return bool(plain or spans) and _other_words(text, spans) <= most


def _other_words(text: str, spans: Iterable[tuple[int, int]]) -> int:
    for start, end in spans:
        text = text[:start] + " " * (end - start) + text[end:]
    return len(_WORD.findall(text))
