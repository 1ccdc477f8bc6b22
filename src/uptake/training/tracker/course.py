"""An endless stream of lessons, drawn from several sets of conversations."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random

from uptake.conversation import Conversation
from uptake.schema import Schema
from uptake.state.cards import MOST_IMPLIED
from uptake.state.catalogue import Catalogue
from uptake.training.store import StoredEncoder
from uptake.training.tracker.lessons import lessons_of
from uptake.training.tracker.teacher import Lesson


@dataclass(frozen=True, slots=True)
class Course:
    schema: Schema
    conversations: Sequence[Conversation]
    share: float = 1  # of the user turns drawn, against other courses'
    copies: bool = True  # as in `lessons_of`
    adapt: Callable[[Conversation], Conversation] | None = None  # applied to each as it is drawn


def shared(courses: Sequence[Course], share: float) -> list[Course]:
    """The courses with shares that add up to `share`."""
    total = sum(course.share for course in courses)
    return [replace(course, share=course.share * share / total) for course in courses]


class Syllabus:
    def __init__(self, courses: Sequence[Course], encoder: StoredEncoder, most_implied: int = MOST_IMPLIED):
        self._courses = courses
        self._catalogues = [Catalogue(course.schema, encoder, most_implied) for course in courses]
        sets = {id(course.conversations): course.conversations for course in courses}
        encoder.prepare(turn.text for talks in sets.values() for one in talks for turn in one.turns)
        lengths = {
            key: sum(turn.role == "user" for one in talks for turn in one.turns) / len(talks)
            for key, talks in sets.items()
        }
        self._odds = list(accumulate(course.share / lengths[id(course.conversations)] for course in courses))

    def lessons(self, random: Random) -> Iterator[Lesson]:
        """No conversation comes again before all of its set have."""
        waiting: dict[int, list[Conversation]] = {}
        while True:
            (index,) = random.choices(range(len(self._courses)), cum_weights=self._odds)
            course = self._courses[index]
            if not waiting.get(key := id(course.conversations)):
                waiting[key] = random.sample(course.conversations, len(course.conversations))
            conversation = waiting[key].pop()
            conversation = course.adapt(conversation) if course.adapt else conversation
            yield from lessons_of(conversation, self._catalogues[index], random, copies=course.copies)
