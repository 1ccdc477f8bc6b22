"""A schema made ready for the tracker. A domain is prepared when it first comes into play."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import lru_cache

from uptake.analysis import Scalar
from uptake.encoder import Encoder, Encoding
from uptake.schema import Example, Schema, Slot, Value
from uptake.state.cards import MOST_IMPLIED, TOP, About, Card, domain_cards
from uptake.state.deck import Deck
from uptake.state.learned import listed_keys
from uptake.state.passage import KINDS, Passage, read_passage, windows
from uptake.state.router import Router
from uptake.values.lexicon import Lexicon, folded
from uptake.values.readers import read_values


@lru_cache(4096, typed=True)
def key_of(value: Scalar) -> str:
    """Equal for two spellings of one value."""
    if isinstance(value, str):
        return folded(value)
    return (
        ("no", "yes")[value]
        if isinstance(value, bool)
        else folded(f"{value:.15g}" if isinstance(value, float) else str(value))
    )


class Catalogue:
    def __init__(self, schema: Schema, encoder: Encoder, most_implied: int = MOST_IMPLIED):
        self.encoder, self._most_implied = encoder, most_implied
        self.language = schema.language
        self.slots = {slot.name: slot for slot in _with_annotated_values(schema)}
        self.lexicon = Lexicon(list(self.slots.values()))
        descriptions = {domain.name: domain.description for domain in schema.domains}
        members: dict[str | None, list[Slot]] = {}
        for slot in self.slots.values():
            members.setdefault(slot.domain, []).append(slot)
        self.domains = {
            name or TOP: About(
                name,
                descriptions.get(name or TOP, ""),
                slots,
                [intent for intent in schema.intents if name in (intent.domain, None)],
            )
            for name, slots in members.items()
        }
        # A bare value is left out: the question before it says more about its slot than an example does.
        self._examples = {
            _spelling(example.text): example
            for intent in schema.intents
            for example in intent.examples
            if example.spans and len(example.text) > sum(span.end - span.start for span in example.spans) + 4
        }
        self.router = Router(list(self.domains.values()), encoder)
        self._cards: dict[str, dict[str, Card]] = {}
        self.deck = lru_cache(32)(self._deck)
        self.listing = lru_cache(1024)(self._listing)

    def domain_of(self, slot: str) -> str:
        return self.slots[slot].domain or TOP

    def example(self, text: str) -> Example | None:
        return self._examples.get(_spelling(text))

    def card(self, slot: str) -> Card:
        return self._cards_of(self.domain_of(slot))[slot]

    def read(self, encoding: Encoding, now: datetime | None = None) -> Passage:
        """The passage of an encoding that fits one window."""
        text = encoding.text
        readings = read_values(text, now, self.language)
        matches = []
        for match in self.lexicon.find(text):
            if (kind := self.slots[match.slot].type) not in KINDS:
                matches.append(match)
            else:  # a synonym or a pattern of a typed slot, such as "a brace" for 2
                meant = (one for one in read_values(match.value, now, self.language) if one.kind == kind)
                readings += [replace(one, start=match.start, end=match.end, sure=True) for one in meant]
        return read_passage(encoding, self.encoder, matches, readings)

    def read_start(self, text: str, now: datetime | None = None) -> Passage:
        """The passage of as much of a text as fits one window."""
        return self.read(self.encoder.encode(text[: next(windows(text, self.encoder))[1]]), now)

    def _cards_of(self, domain: str) -> dict[str, Card]:
        if domain not in self._cards:
            cards = domain_cards(
                self.domains[domain], self.encoder, lru_cache(None)(self.read_start), self._most_implied
            )
            self._cards[domain] = {card.slot.name: card for card in cards}
        return self._cards[domain]

    def _deck(self, domains: Sequence[str]) -> Deck:
        return Deck([card for domain in domains for card in self._cards_of(domain).values()], self.encoder)

    def _listing(self, text: str) -> dict[str, str]:
        """The slots that list this text, each with its name for it."""
        slots = {match.slot for match in self.lexicon.find(text)}
        return {slot: name for slot in slots if (name := self.lexicon.lookup(slot, text)) is not None}


def _spelling(text: str) -> str:
    return text.rstrip(" .?!").lower().replace("’", "'")


def _with_annotated_values(schema: Schema) -> list[Slot]:
    """What is annotated for a free-text slot becomes one of its known values."""
    said: dict[str, dict[str, str]] = {}
    for example in (example for intent in schema.intents for example in intent.examples):
        for span in example.spans:
            text = example.text[span.start : span.end]
            said.setdefault(span.slot, {}).setdefault(folded(text), text)
    slots = []
    for slot in schema.slots:
        if slot.type == "text" and slot.name in said and (slot.values or not slot.patterns):
            known = listed_keys(slot)
            new = (Value(text) for key, text in said[slot.name].items() if key not in known)
            slot = replace(slot, values=(*slot.values, *new))
        slots.append(slot)
    return slots
