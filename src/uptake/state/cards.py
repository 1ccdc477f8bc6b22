"""What the tracker is told about a slot: its words, type and values. It never sees an id."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import get_args

import numpy as np

from uptake.analysis import Scalar
from uptake.arrays import Floats, unit
from uptake.encoder import Encoder
from uptake.encoder.encoding import MEAN
from uptake.names import spoken
from uptake.schema import Example, Intent, Slot, SlotType
from uptake.state.negation import takes_refusals
from uptake.state.passage import Passage
from uptake.values.language import words

TOP = ""  # stands for the domain of slots at the top level
TYPES: tuple[SlotType, ...] = get_args(SlotType)
TRAITS = len(TYPES) + 10
GROUPS, GROUP_SIZE = 6, 4  # of words: the name, the description in two, the domain, before and after a value
BEFORE = 4
MOST_IMPLIED = 24  # a longer list's values have to be named, unless the tracker was trained on it
_MOST_EXAMPLES = 12
_TRUTHS = {"yes": True, "true": True, "no": False, "false": False}
_WORD = re.compile(r"[\u2e80-\u9fff]{1,2}|[^\W_]+")
_EMPTY_WORDS = words("a an the of is are be it its s that this which whether if or and not has have does do")


@dataclass(frozen=True, slots=True)
class About:
    """A domain, and the part of the schema that belongs to it."""

    name: str | None
    description: str
    slots: Sequence[Slot]
    intents: Sequence[Intent]

    def heading(self) -> str:
        name = spoken(self.name or "").rstrip("0123456789 ")
        return ": ".join(filter(None, (name, self.description))) or ", ".join(map(title, self.slots[:12]))


@dataclass(frozen=True, slots=True)
class Card:
    slot: Slot
    free: bool  # any stretch of text may fill it
    numbers: dict[float, str]  # the values of a list that holds only numbers
    truths: dict[bool, Scalar]  # the values of a boolean, or of a list of yes and no
    implied: list[tuple[Scalar, Floats]]  # what can be meant without being named, with [2, width] for each
    traits: Floats  # [TRAITS]
    vectors: Floats  # [3, width]: the slot's wording at the first and last layer, and its domain
    as_source: Floats  # [3, width]: its wording, how that differs from its neighbours', and its domain
    typical: Floats  # [2, width]: its values out of context, and as annotated in examples
    titles: Floats  # [2, width]: the domain's name and its own, by which a later turn may refer to it
    words: list[list[tuple[str, float]]]  # GROUPS lists of a word and how well it tells this slot apart
    needed_by: Floats  # [intents, width]: those that require it
    times: list[str]  # in its examples
    takes_refusals: bool  # as "toppings to leave off" does


def domain_cards(
    about: About, encoder: Encoder, read: Callable[[str], Passage], most_implied: int
) -> list[Card]:
    def vector(text: str) -> Floats:
        return read(text).vector

    purposes = {
        intent.name: vector(intent.description or spoken(intent.name.rpartition(".")[2]))
        for intent in about.intents[: 2 * _MOST_EXAMPLES]
    }
    asked = [vector(one.text) for intent in about.intents[:_MOST_EXAMPLES] for one in intent.examples[:2]]
    domain = vector(about.heading())
    if purposes:
        domain = unit(domain + unit(np.mean([*purposes.values(), *asked], 0)))
    wordings = [
        unit(encoder.encode(": ".join(filter(None, (title(slot), slot.description)))).pools[::2, MEAN])
        for slot in about.slots
    ]
    usual = np.mean(wordings, 0)[1]
    shared = Counter(word for slot in about.slots for word in words_in(f"{title(slot)} {slot.description}"))
    domain_words = words_in(about.heading())
    annotated: dict[str, list[Example]] = {}
    for example in (example for intent in about.intents for example in intent.examples):
        for name in dict.fromkeys(span.slot for span in example.spans):
            annotated.setdefault(name, []).append(example)

    cards = []
    for slot, wording in zip(about.slots, wordings, strict=True):
        in_context, before, after, times = _usage(slot, annotated.get(slot.name, []), read, encoder.width)
        described = sorted(words_in(slot.description), key=shared.__getitem__)
        own = [words_in(title(slot)), described, described[GROUP_SIZE:]]
        cues = [[(word, shared[word] ** -0.3) for word in group[:GROUP_SIZE]] for group in own]
        cues += [[(word, 1.0) for word in group[:GROUP_SIZE]] for group in (domain_words, before, after)]
        numbers, truths = _numbers(slot), _truths(slot)
        implied = [
            (value, np.stack([vector(text), encoder.word_vectors([text])[0]]))
            for value, text in _implied(slot, numbers, truths, most_implied)
        ]
        listed = encoder.word_vectors([value.name for value in slot.values[:100]])
        needed_by = [
            purposes[one.name] for one in about.intents if slot.name in one.required and one.name in purposes
        ]
        free = slot.type == "text" and (bool(slot.values) or not slot.patterns)
        kind = "boolean" if truths else "number" if numbers else slot.type
        cards.append(
            Card(
                slot,
                free,
                numbers,
                truths,
                implied,
                _traits(slot, kind, free, about.intents, slot.name in annotated),
                np.stack([*wording, domain]),
                np.stack([wording[1], unit(wording[1] - usual), domain]),
                np.stack([unit(listed.sum(0)), in_context]),
                encoder.word_vectors([domain_words[0] if domain_words else "", title(slot)]),
                cues,
                np.array(needed_by, np.float32).reshape(-1, encoder.width),
                times,
                takes_refusals(" ".join([title(slot), slot.description, *before])),
            )
        )
    return cards


def title(slot: Slot) -> str:
    return spoken(slot.name.removeprefix(f"{slot.domain}."))


def words_in(text: str) -> list[str]:
    return [word for word in dict.fromkeys(_WORD.findall(text.lower())) if word not in _EMPTY_WORDS]


def _numbers(slot: Slot) -> dict[float, str]:
    plain = (re.fullmatch(r"0|[1-9]\d{0,8}", value.name) and not value.synonyms for value in slot.values)
    return (
        {int(value.name): value.name for value in slot.values} if slot.type == "list" and all(plain) else {}
    )


def _truths(slot: Slot) -> dict[bool, Scalar]:
    if slot.type == "boolean":
        return {True: True, False: False}
    if slot.type == "list" and all(value.name.lower() in _TRUTHS for value in slot.values):
        return {_TRUTHS[value.name.lower()]: value.name for value in slot.values}
    return {}


def _implied(
    slot: Slot, numbers: dict[float, str], truths: dict[bool, Scalar], most: int
) -> list[tuple[Scalar, str]]:
    if slot.ask_only:
        return []
    if truths:
        return [(value, "yes" if truth else "no") for truth, value in truths.items()]
    if numbers:  # "no bags", "just me", "my wife and I"
        return [(numbers[number], str(number)) for number in (0, 1, 2) if number in numbers]
    if slot.type == "number":
        return [(number, str(number)) for number in (0, 1, 2)]
    if slot.type == "list" and len(slot.values) <= most:
        return [(value.name, spoken(value.name)) for value in slot.values]
    return []


def _traits(slot: Slot, kind: str, free: bool, intents: Sequence[Intent], annotated: bool) -> Floats:
    required = sum(slot.name in intent.required for intent in intents)
    optional = any(slot.name in intent.optional for intent in intents)
    flags = (
        free,
        bool(slot.values),
        len(slot.values) > MOST_IMPLIED,
        bool(slot.patterns),
        slot.ask_only,
        required > 0,
        0 < required == len(intents),
        optional,
        any(intent.required or intent.optional for intent in intents),
        annotated,
    )
    return np.array([*(kind == one for one in TYPES), *flags], np.float32)


def _usage(
    slot: Slot, examples: Sequence[Example], read: Callable[[str], Passage], width: int
) -> tuple[Floats, list[str], list[str], list[str]]:
    """From annotated examples: the mean state of its values, the words before and after, and the times."""
    states = [np.zeros(width, np.float32)]
    before: Counter[str] = Counter()
    after: Counter[str] = Counter()
    times = []
    for example in examples[:: -(-len(examples) // _MOST_EXAMPLES) or 1]:
        passage = read(example.text)
        for span in example.spans:
            if span.slot == slot.name and passage.ends and span.end <= len(passage.text):
                first, last = passage.tokens(span.start, span.end)
                states.append(passage.states[1, first : last + 1].mean(0))
                before.update(
                    [
                        word
                        for word in _WORD.findall(example.text[: span.start].lower())
                        if word not in _EMPTY_WORDS
                    ][-1:]
                )
                after.update(_WORD.findall(example.text[span.end :][:40].lower())[:1])
                inside = (one for one in passage.readings if span.start <= one.start < span.end)
                times += [str(one.value) for one in inside if one.kind == "time" and not one.other]
    commonest = ([word for word, _ in side.most_common()] for side in (before, after))
    return unit(np.sum(states, 0)), next(commonest), next(commonest), times
