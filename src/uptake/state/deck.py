"""The cards of the domains in play, stacked into the arrays that each turn is compared with."""

from collections.abc import Sequence

import numpy as np

from uptake.encoder import Encoder
from uptake.state.cards import GROUP_SIZE, GROUPS, Card
from uptake.state.passage import KINDS

NOTE_KINDS = (*KINDS, "text")


class Deck:
    def __init__(self, cards: Sequence[Card], encoder: Encoder):
        self.cards = cards
        self.rows = {card.slot.name: row for row, card in enumerate(cards)}
        self.domains = list(dict.fromkeys(card.slot.domain for card in cards))
        self.domain_of = np.array([self.domains.index(card.slot.domain) for card in cards])
        self.kin = np.float32(1) * (self.domain_of[:, None] == self.domain_of)  # [slots, slots]
        self.traits = np.stack([card.traits for card in cards])
        self.vectors = np.stack([card.vectors.ravel() for card in cards])  # [slots, 3 * width]
        self.wordings = np.stack([[card.vectors[1], card.contrast] for card in cards], 1)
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
