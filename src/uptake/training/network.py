"""The turn tagger that `uptake.tagger` runs, as PyTorch trains it."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from uptake.tagger import CHANGED
from uptake.training.settings import Settings

NEIGHBOURS = 2
_GRAM_WIDTH = 32
GRAM_GAIN = 5


class TaggerNetwork(nn.Module):
    mean: Tensor
    spread: Tensor

    def __init__(self, dense: int, side: int, late: int, tags: int, buckets: int, settings: Settings):
        super().__init__()
        hidden = settings.hidden
        self.register_buffer("mean", torch.zeros(dense))
        self.register_buffer("spread", torch.ones(dense))
        self.grams = nn.EmbeddingBag(buckets, _GRAM_WIDTH)
        nn.init.zeros_(self.grams.weight)  # a gram never seen in training says nothing
        self.project = nn.Linear(dense + _GRAM_WIDTH, hidden)
        self.ahead = nn.GRU(hidden * (1 + settings.exchanges) + side, hidden, batch_first=True)
        memo = 2 * hidden + side
        self.live = nn.Linear(memo, tags)
        self.back = nn.GRU(memo + late, hidden, batch_first=True)
        self.whole = nn.Linear(memo + late + hidden, tags)
        self.dropout = settings.dropout
        self.exchanges = settings.exchanges
        if self.exchanges:
            self.window = nn.Conv1d(hidden + side, hidden, 2 * NEIGHBOURS + 1, padding=NEIGHBOURS)
            self.nearby = nn.Linear(hidden, tags)

    def forward(
        self, dense: Tensor, grams: Tensor, offsets: Tensor, side: Tensor, late: Tensor, present: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Live and hindsight logits, [turns, tags] each.

        Inputs have a row for each turn; `present` [stretches, longest] lays the rows out as stretches.
        """
        dense = (dense - self.mean) * self._drop(1 / self.spread)  # one mask a batch is much cheaper
        words = self._drop(self.grams(grams, offsets) * GRAM_GAIN)  # scaled up, as few steps touch each gram
        said = self._drop(torch.relu(self.project(torch.cat([dense, words], 1))))
        turn = heard = torch.cat([said, side], 1)
        if self.exchanges:
            heard = torch.cat([turn, said * side[:, CHANGED, None]], 1)
        memo = torch.cat([turn, self._drop(_read(lambda x: self.ahead(x)[0], heard, present))], 1)
        known = torch.cat([memo, late], 1)
        later = self._drop(_read(lambda x: self.back(x)[0], known.flip(0), present.flip(0)).flip(0))
        whole = self.whole(torch.cat([known, later], 1))
        if self.exchanges:
            whole = whole + self.nearby(
                self._drop(_read(lambda x: self.window(x.mT).mT, turn, present).relu())
            )
        return self.live(memo), whole

    def _drop(self, x: Tensor) -> Tensor:
        return nn.functional.dropout(x, self.dropout, self.training)


def _read(layer: Callable[[Tensor], Tensor], rows: Tensor, present: Tensor) -> Tensor:
    padded = rows.new_zeros(*present.shape, rows.shape[1])  # [stretches, longest, width]
    padded[present] = rows
    return layer(padded)[present]
