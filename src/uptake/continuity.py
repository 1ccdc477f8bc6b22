"""An answer in mid-task, such as "yes" or "7pm", belongs to the task under way."""

import re
from collections.abc import Iterable

from uptake.analysis import Guess, IntentAnalysis
from uptake.schema import Schema
from uptake.state import Update
from uptake.values.readers import read_values, yes_or_no

_WORD = re.compile(r"[\u2e80-\u9fff]{1,2}|[^\W_]+(?:'[^\W_]+)?")
_FEW_WORDS = 3  # beside its values, in a turn that is only an answer
_SURE = 0.9
_ASIDES = ("greeting", "thanks", "apology")  # acts that start no task


class Continuity:
    def __init__(self, schema: Schema):
        self._language = schema.language
        # Intents such as Rasa's `affirm` and `inform` are for answers, so they keep them.
        self._for_answers = {
            intent.name
            for intent in schema.intents
            for example in intent.examples[:50]
            if len(example.text) < 40
            and _other_words(example.text, ((span.start, span.end) for span in example.spans))
            <= (yes_or_no(example.text, schema.language) is not None)
        }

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
        return intent, intent if intent.name and (
            doing not in _ASIDES or (update and update.touched)
        ) else active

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
        own = any(active.domain is None or slot.rpartition(".")[0] in (active.domain, "") for slot in slots)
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
        return bool(plain or spans) and _other_words(text, spans) <= (
            1 + plain if intent.name else _FEW_WORDS + plain
        )


def _other_words(text: str, spans: Iterable[tuple[int, int]]) -> int:
    for start, end in spans:
        text = text[:start] + " " * (end - start) + text[end:]
    return len(_WORD.findall(text))
