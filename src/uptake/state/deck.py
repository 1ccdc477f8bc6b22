"""The cards of the domains in play, stacked into the arrays that each turn is compared with."""

from collections.abc import Sequence

import numpy as np

from uptake.arrays import Floats
from uptake.encoder import Encoder
from uptake.state.cards import GROUP_SIZE, GROUPS, Card
from uptake.state.passage import KINDS

NOTE_KINDS = (*KINDS, "text")
# What ties a slot to a remembered value. The last two columns before TIE_FACTS are likenesses of wording.
OWN_SLOT, OWN_DOMAIN, LISTED, SIBLING_VALUE, OWN_VALUE, WORDING, _, TIE_FACTS = range(8)


class Deck:
    def __init__(self, cards: Sequence[Card], encoder: Encoder):
        self.cards = cards
        self.rows = {card.slot.name: row for row, card in enumerate(cards)}
        self.domains = list(dict.fromkeys(card.slot.domain for card in cards))
        self.domain_of = np.array([self.domains.index(card.slot.domain) for card in cards])
        self.kin = np.float32(1) * (self.domain_of[:, None] == self.domain_of)  # [slots, slots]
        self.traits = np.stack([card.traits for card in cards])
        self.vectors = np.stack([card.vectors.ravel() for card in cards])  # [slots, 3 * width]
        self.wordings = np.stack([card.as_source[:2] for card in cards], 1)
        self.free = np.array([card.free for card in cards])
        self.fillable = np.array([not card.slot.ask_only for card in cards])
        self.typed = {
            kind: [
                row
                for row, card in enumerate(cards)
                if kind == card.slot.type or (kind == "number" and card.numbers)
            ]
            for kind in KINDS
        }
        # [slots, NOTE_KINDS]: whether an earlier value of that kind fits, without being listed
        self.takes = np.array(
            [[card.free or card.slot.type == kind != "text" for kind in NOTE_KINDS] for card in cards]
        )

        self.takes &= self.fillable[:, None]
        self.worded = self.fillable[:, None] & np.array(
            [[card.slot.type in ("list", "text")] for card in cards]
        )
        self._ties: dict[str, Floats] = {}

        self.implied = [(row, value) for row, card in enumerate(cards) for value, _ in card.implied]
        self.implied_at = {pair: index for index, pair in enumerate(self.implied)}
        self.owners = np.array([row for row, _ in self.implied], np.int64)
        pairs = [vectors for card in cards for _, vectors in card.implied]
        implied = np.array(pairs, np.float32).reshape(-1, 2, encoder.width)
        self.implied_vectors = np.ascontiguousarray(implied[:, 0])

        # Each distinct word is compared with the turn once; `places` and `weights` deal the results out.
        vocabulary: dict[str, int] = {"": 0}
        self.places = np.zeros((GROUP_SIZE, GROUPS, len(cards)), np.intp)
        self.weights = np.zeros((*self.places.shape, 1), np.float32)
        for row, card in enumerate(cards):
            for group, words in enumerate(card.words):
                for rank, (word, weight) in enumerate(words):
                    self.places[rank, group, row] = vocabulary.setdefault(word, len(vocabulary))
                    self.weights[rank, group, row] = weight
        typical = np.stack([card.typical for card in cards], 1)
        self.vocabulary = len(vocabulary)
        self.word_probes = np.concatenate([encoder.word_vectors(list(vocabulary)), typical[0], implied[:, 1]])
        self.example_probes = typical[1] if typical[1].any() else None
        domains = np.stack([card.vectors[2] for card in cards])
        self.state_probes = np.concatenate([*self.wordings, domains, self.implied_vectors])
        self.purposes = np.concatenate([card.needed_by for card in cards])
        owners = [row for row, card in enumerate(cards) for _ in card.needed_by]
        self.needs = np.arange(len(cards))[:, None] == np.array(owners, int)  # [slots, purposes]

    def ties(self, source: Card) -> Floats:
        """[slots, TIE_FACTS], with those filled in that are the same for any value of the slot `source`."""
        name = source.slot.name
        if name not in self._ties:
            ties = np.zeros((len(self.cards), TIE_FACTS), np.float32)
            if (row := self.rows.get(name)) is not None:
                ties[row, OWN_SLOT], ties[:, OWN_DOMAIN] = 1, self.kin[row]
            ties[:, WORDING:] = 2 * np.vecdot(self.wordings, source.as_source[:2, None]).T
            self._ties[name] = ties
        return self._ties[name]
