"""Training `uptake.intents.pooler.Pooler` on small made-up tasks drawn from the example bots."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout, normalize

from uptake.encoder import Encoder
from uptake.intents.pooler import Pooler
from uptake.intents.ridge import RIDGE, SHARPNESS
from uptake.names import spoken
from uptake.schema import Schema

_WAYS = 96  # intents in a task
_READ, _WRITE = 0.2, 0.1  # slow these parts down, so that they stay near the plain mean


class _Network(nn.Module):
    def __init__(self, messages: list[Tensor], hidden: int):
        super().__init__()
        self.width = messages[0].shape[1] // 3
        self.mean = torch.stack([message.mean(0) for message in messages]).mean(0)
        self.scale = 0.5 / torch.cat(messages[::20]).std(0).view(3, -1).mean(1).repeat_interleave(self.width)
        self.attend = nn.Linear(3 * self.width, 2)
        self.cues = nn.Linear(3 * self.width, hidden)
        self.write = nn.Parameter(torch.zeros(hidden, 2 * self.width))
        self.gain = nn.Parameter(torch.zeros(2, self.width))
        self.temperatures = nn.Parameter(torch.tensor([3.0, 2.5]))
        nn.init.zeros_(self.attend.weight)
        nn.init.zeros_(self.attend.bias)

    def forward(self, messages: list[Tensor]) -> tuple[Tensor, Tensor]:
        """The messages' vectors, and how far the cues moved them."""
        tokens = torch.cat(messages) - self.mean  # [tokens, 3 * width]
        lengths = torch.tensor([len(message) for message in messages])
        owner = torch.arange(len(messages)).repeat_interleave(lengths)

        def total(rows: Tensor) -> Tensor:
            return torch.zeros(len(messages), *rows.shape[1:]).index_add(0, owner, rows)

        seen = tokens * dropout(self.scale, 0.1)
        attention = (self.attend(seen) * _READ).exp()[:, :, None]  # [tokens, 2, 1]
        pooled = total(tokens.view(-1, 3, self.width)[:, 1:] * attention) / total(attention)
        shift = total(self.cues(seen).relu()) / lengths[:, None] ** 0.75 @ self.write * _WRITE
        vectors = (normalize(pooled, dim=2) * self.gain.exp()).flatten(1) + shift
        return normalize(vectors), shift.square().sum(1).mean()

    @torch.no_grad()
    def export(self) -> Pooler:
        read = torch.cat([self.attend.weight * _READ, self.cues.weight]) * self.scale
        bias = torch.cat([self.attend.bias * _READ, self.cues.bias]) - read @ self.mean
        parts = (
            read.T.reshape(3, self.width, -1),
            bias,
            self.write * _WRITE,
            self.mean.view(3, -1)[1:],
            self.gain.exp(),
        )
        return Pooler(*(np.ascontiguousarray(part.numpy()) for part in parts))


def train_pooler(
    bots: list[Schema],
    encoder: Encoder,
    steps: int = 200,
    rate: float = 1e-3,
    pull: float = 2,
    hidden: int = 126,
) -> Pooler:
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    intents = []  # for each, the token states of its name, its description and its examples
    for intent in (intent for bot in bots for intent in bot.intents):
        texts = [spoken(intent.name), intent.description, *(example.text for example in intent.examples)]
        intents.append(
            [torch.tensor(one.states).transpose(0, 1).flatten(1) for one in encoder.encode_many(texts)]
        )
    network = _Network([message for intent in intents for message in intent], hidden)
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min(1, 1.05 - step / steps, (step + 1) / 10)
    )
    labels = torch.arange(_WAYS)
    for _ in range(steps):
        messages = []
        for intent in (intents[index] for index in random.permutation(len(intents))[:_WAYS]):
            picks = [int(random.random() < 0.25), *(2 + random.permutation(len(intent) - 2)[:4])]
            messages += [intent[pick] for pick in picks]
        vectors, shift = network(messages)
        vectors = vectors.view(_WAYS, 5, -1)
        by_name, by_ridge = network.temperatures.exp()
        # One task is to find each example's name; the other, to classify two examples from the rest.
        named = cross_entropy(
            vectors[:, 1:].flatten(0, 1) @ vectors[:, 0].T * by_name, labels.repeat_interleave(4)
        )
        known, asked = vectors[:, :3].flatten(0, 1), vectors[:, 3:].flatten(0, 1)
        kernel = ((torch.cat([known, asked]) @ known.T - 1) * SHARPNESS).exp()
        targets = torch.eye(_WAYS).repeat_interleave(3, 0)
        scores = kernel[len(known) :] @ torch.linalg.solve(
            kernel[: len(known)] + RIDGE * torch.eye(len(known)), targets
        )
        loss = named + cross_entropy(scores * by_ridge, labels.repeat_interleave(2)) + pull * shift
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    return network.export()
