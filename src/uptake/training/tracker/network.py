"""The tracker's network. Slots and tokens are rows of one small transformer.

A narrow grid, with a cell for each slot and token, carries what ties the two together: likeness of words,
listed and typed values. It steers attention and gives the spans, and works the same for any schema.
"""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn.functional import relu, scaled_dot_product_attention

from uptake.state import scene
from uptake.state.deck import TIE_FACTS
from uptake.state.passage import SHAPES
from uptake.state.recall import NOTE_FACTS

WIDTH, HEADS, LAYERS = 192, 4, 3
CELL, LINK = 32, 48  # the widths of the grid, and of a slot's tie to a value
DOTS = 12  # products of a slot and a token, each over a share of the width
REACH = 8  # tokens further apart are all equally far
ABSENT = -1e4


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attention_norm, self.feed_norm = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.query_key_value, self.mix = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.expand, self.contract = nn.Linear(WIDTH, 2 * WIDTH), nn.Linear(2 * WIDTH, WIDTH)

    def forward(self, rows: Tensor, bias: Tensor) -> Tensor:
        parts = self.query_key_value(self.attention_norm(rows)).unflatten(2, (3, HEADS, -1))
        query, key, value = parts.permute(2, 0, 3, 1, 4)  # each [batch, heads, rows, width / heads]
        rows = rows + self.mix(
            scaled_dot_product_attention(query, key, value, bias).transpose(1, 2).flatten(2)
        )
        return rows + self.contract(relu(self.expand(self.feed_norm(rows))))  # type: ignore[no-any-return]


class Grid(nn.Module):
    """Cells read their own row and column, their neighbours along the turn, and the strongest rival slot."""

    def __init__(self, facts: int, reach: int):
        super().__init__()
        self.facts = nn.Conv2d(facts, CELL, (1, 2 * reach + 1), padding=(0, reach))
        self.slot, self.token, self.rival = (
            nn.Linear(WIDTH, CELL),
            nn.Linear(WIDTH, CELL),
            nn.Linear(CELL, CELL),
        )
        self.near = nn.Conv2d(CELL, CELL, (1, 3), padding=(0, 1))
        self.to_slot = nn.Linear(2 * CELL, WIDTH)

    def forward(
        self, facts: Tensor, slots: Tensor, tokens: Tensor, present: Tensor, sides: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The cells [batch, slots, tokens, CELL], and what slots take from them [batch, slots, WIDTH]."""
        first = _along(self.facts, facts) + self.slot(slots)[:, :, None] + self.token(tokens)[:, None]
        first = relu(first) * present
        cells = relu(_along(self.near, first) + self.rival(first.max(1).values)[:, None]) * present
        peaks = [(cells * sides[:, None, :, side, None]).max(2).values for side in range(2)]
        return cells + first, self.to_slot(torch.cat(peaks, 2))


class TrackerNetwork(nn.Module):
    def __init__(self, encoder_width: int):
        super().__init__()
        self.gain: float = encoder_width**0.5  # the encoder's vectors come in at length one
        self.read_token, self.read_slot = (nn.Linear(3 * encoder_width, WIDTH) for _ in range(2))
        self.read_source, self.read_value = (
            nn.Linear(3 * encoder_width, 2 * LINK),
            nn.Linear(encoder_width, 2 * LINK),
        )
        self.token_facts, self.slot_facts = (
            nn.Linear(scene.TOKEN_FACTS, WIDTH),
            nn.Linear(scene.SLOT_FACTS, WIDTH),
        )
        self.opening = Grid(scene.CELL_FACTS, 2)
        self.to_token, self.steer = nn.Linear(CELL, WIDTH), nn.Linear(CELL, LAYERS * HEADS)
        fading = (
            torch.arange(-REACH, REACH + 1).abs() * torch.tensor([0.5, 0.25, 0.1, 0]).repeat(LAYERS)[:, None]
        )
        self.distance = nn.Parameter(-fading / 4)  # [LAYERS * HEADS, 2 * REACH + 1]
        self.kinship = nn.Parameter(torch.full((LAYERS * HEADS, 1, 1), 0.25))
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.norm, self.slot_norm = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.query, self.key = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.closing = Grid(CELL + DOTS, 0)
        self.point = nn.Linear(CELL + DOTS, 5)  # both ends of a value and of an offer; what refers back
        self.settle, self.gate = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, 5)
        self.seek = nn.Linear(WIDTH, 4 * LINK)
        self.note_facts, self.link_facts = (
            nn.Linear(NOTE_FACTS, 2 * LINK),
            nn.Linear(TIE_FACTS + 2, LINK),
        )
        self.implied_facts = nn.Linear(scene.IMPLIED_FACTS, 2 * LINK)
        self.recall, self.imply = nn.Linear(LINK, 1), nn.Linear(LINK, 1)
        with torch.no_grad():
            self.gate.bias[:] = torch.tensor([6, 0, 0, -4, 6])  # most slots are left alone

    def forward(
        self, batch: Mapping[str, Tensor], noise: torch.Generator | None = None
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Scores: [batch, slots, 5], [batch, slots, tokens, 4], [batch, slots, notes], [batch, values].

        Dropout draws from `noise`, as threads that shared one generator could not repeat a run.
        """
        sides = batch["tokens"][:, :, -2:]  # the system's and the user's
        has_token, has_slot = batch["tokens"][:, :, SHAPES:].sum(2) > 0, batch["kin"].sum(2) > 0
        present = (has_slot[:, :, None] & has_token[:, None])[..., None].float()
        tokens = self.read_token(self._blur(batch["states"], noise, 0.08)) + 2 * self.token_facts(
            batch["tokens"]
        )
        slots = self.read_slot(self._blur(batch["wordings"], noise, 0.2, 0.1)) + 2 * self.slot_facts(
            batch["slots"]
        )
        cells, peaks = self.opening(batch["cells"].permute(0, 2, 3, 1), slots, tokens, present, sides)
        rows = torch.cat([slots + peaks, tokens + self.to_token(cells.max(1).values)], 1)
        biases = self._biases(cells, batch["kin"], torch.cat([has_slot, has_token], 1))
        for layer, bias in zip(self.layers, biases.chunk(LAYERS, 1), strict=True):
            rows = layer(rows, bias)
        slots, tokens = self.norm(rows).split([slots.shape[1], tokens.shape[1]], 1)

        query, key = (one.unflatten(2, (DOTS, -1)) for one in (self.query(slots), self.key(tokens)))
        dots = torch.einsum("bsdw,btdw->bstd", query, key) / 4
        cells, peaks = self.closing(torch.cat([cells, dots], 3), slots, tokens, present, sides)
        points, refers = self.point(torch.cat([cells, dots], 3)).split([4, 1], 3)
        slots = self.slot_norm(slots + peaks)
        slots = slots + relu(self.settle(slots))

        for_notes, for_values = self.seek(slots).chunk(2, 2)
        refers = (refers[..., 0] + ABSENT * ~has_token[:, None]).softmax(2)
        links = torch.cat([batch["links"], (refers @ batch["echoes"]).unflatten(2, (-1, 2))], 3)
        sources = self.read_source(self._blur(batch["sources"], noise, 0.2, 0.1)) + self.note_facts(
            batch["notes"]
        )
        recalled = self.recall(
            relu(_tie(for_notes[:, :, None], sources[:, None]) + 2 * self.link_facts(links))
        )
        owners = for_values.gather(1, batch["owners"][:, :, None].expand(-1, -1, 2 * LINK))
        values = self.read_value(self._blur(batch["values"], noise, 0.1)) + 2 * self.implied_facts(
            batch["implied"]
        )
        return self.gate(slots), points, recalled[..., 0], self.imply(relu(_tie(owners, values)))[..., 0]

    def _biases(self, cells: Tensor, kin: Tensor, present: Tensor) -> Tensor:
        """[batch, LAYERS * HEADS, rows, rows]"""
        steering = self.steer(cells).permute(0, 3, 1, 2)
        places = torch.arange(cells.shape[2], device=cells.device)
        nearness = 4 * self.distance[:, (places - places[:, None]).clamp(-REACH, REACH) + REACH]
        of_slots = torch.cat([4 * self.kinship * kin[:, None], steering], 3)
        of_tokens = torch.cat([steering.transpose(2, 3), nearness.expand(len(cells), -1, -1, -1)], 3)
        return torch.cat([of_slots, of_tokens], 2) + ABSENT * ~present[:, None, None]

    def _blur(self, vectors: Tensor, noise: torch.Generator | None, share: float, whole: float = 0) -> Tensor:
        """Dropout with one mask for all rows of a scene. Hiding the whole makes the grid do the work."""
        if noise is None:
            return vectors * self.gain
        draws = torch.rand(len(vectors), 1, 1 + vectors.shape[2], generator=noise).to(vectors.device)
        kept: Tensor = (draws[..., :1] >= whole) & (draws[..., 1:] >= share)
        return vectors * (kept * (self.gain / (1 - share)))


def _along(convolution: nn.Conv2d, cells: Tensor) -> Tensor:
    return convolution(cells.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)  # type: ignore[no-any-return]


def _tie(slots: Tensor, values: Tensor) -> Tensor:
    return slots[..., :LINK] + values[..., :LINK] + slots[..., LINK:] * values[..., LINK:]
