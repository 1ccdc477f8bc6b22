"""What holds for intents in any schema, learnt from the example bots: the pooler and the judge."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from recipes.pooler import train_pooler
from recipes.sources import DATA
from uptake.encoder import Encoder, Encoding
from uptake.formats.schemas import read_schema
from uptake.graphs import Graph
from uptake.intents.fit import vectors_of
from uptake.intents.judge import CONTENDERS, Judge, signs_of
from uptake.intents.pooler import Pooler
from uptake.intents.rows import OUTSIDER, rows_of
from uptake.intents.scorer import fit_scorer
from uptake.models import saving
from uptake.product import GRAPH
from uptake.schema import Schema

_TASKS = 600
_INSIDE = 0.58  # in-scope messages' share of the loss; the bots' are harder than most real ones


class _Remembering(Encoder):
    """The same few thousand texts come up again and again."""

    def __init__(self, name: str):
        super().__init__(name)
        self._seen: dict[str, Encoding] = {}

    def encode_many(self, texts: Sequence[str]) -> list[Encoding]:
        self._seen |= {
            one.text: one for one in super().encode_many([text for text in texts if text not in self._seen])
        }
        return [self._seen[text] for text in texts]


def _task(bots: list[Schema], random: np.random.Generator) -> tuple[Schema, list[tuple[str, int]]]:
    """A schema of some size with some examples, and messages for it: held-out examples and outsiders."""
    order = [bots[index] for index in random.permutation(len(bots))]
    shots = random.choice([0, 0, 0, 1, 2, 3, 5, 5, 8, 10, 10])
    order = [bot for bot in order if len(bot.intents[0].examples) > shots]
    chosen = order[: random.choice([1, 1, 1, 1, 1, 2, 4, 8])]
    intents = [intent for bot in chosen for intent in bot.intents]
    count = len(intents) if len(chosen) > 1 else random.choice([1, 2, 3, 4, 6, 8, 12])
    described, uneven = random.random() < 0.5, random.random() < 0.25
    kept, messages = [], []
    for label, index in enumerate(random.permutation(len(intents))[:count]):
        intent = intents[index]
        examples = [intent.examples[pick] for pick in random.permutation(len(intent.examples))]
        given = random.integers(shots + 1) if uneven else shots
        kept.append(
            replace(intent, examples=tuple(examples[:given]), description=intent.description * described)
        )
        messages += [(example.text, label) for example in examples[given:][-4:]]
    # The first half of a bot's outsiders are near its field, and the second half are anybody's.
    near = [example for bot in chosen for example in bot.out_of_scope[: len(bot.out_of_scope) // 2]]
    far = [example for bot in order[:12] for example in bot.out_of_scope[len(bot.out_of_scope) // 2 :]]
    picked = [messages[index] for index in random.permutation(len(messages))[:40]]
    for pool, size in ((near, 3), (far, 9)):
        picked += [(pool[index].text, OUTSIDER) for index in random.permutation(len(pool))[:size]]
    return Schema(intents=tuple(kept)), picked


def train_judge(bots: list[Schema], encoder: Encoder, pooler: Pooler) -> Judge:
    random = np.random.default_rng(0)
    signs, tops, places, weights = [], [], [], []
    for _ in range(_TASKS):
        schema, messages = _task(bots, random)
        rows = rows_of(schema)
        scorer, _, _ = fit_scorer(rows, vectors_of(rows, encoder, pooler), len(schema.intents))
        outsiders = sum(label == OUTSIDER for _, label in messages)
        for text, label in messages:
            scores = scorer.score(pooler.pool(encoder.encode_many([text])[0]), text)
            order = np.argsort(-scores.intents)[:CONTENDERS]
            signs.append(signs_of(scores, scorer.support))
            tops.append(np.pad(scores.intents[order], (0, CONTENDERS - len(order)), constant_values=-9))
            places.append(-1 if label == OUTSIDER else [*order[:-1], label].index(label))
            weights.append(
                (1 - _INSIDE) / outsiders if label == OUTSIDER else _INSIDE / (len(messages) - outsiders)
            )
    seen, top, place, weight = (torch.tensor(np.array(part)) for part in (signs, tops, places, weights))
    mean, spread, inside = seen.mean(0), seen.std(0), place >= 0

    torch.manual_seed(0)
    network = torch.nn.Sequential(torch.nn.Linear(seen.shape[1], 12), torch.nn.Tanh(), torch.nn.Linear(12, 2))
    optimiser = torch.optim.AdamW(network.parameters(), 0.02, weight_decay=0.005)
    torch.nn.init.constant_(network[2].bias, 2.0)
    # To reject a message that would have got the wrong intent is no loss.
    weight = (weight * (place <= 0) / weight.mean()).float()
    for _ in range(1000):
        scope, factor = network((seen - mean) / spread).T
        loss = binary_cross_entropy_with_logits(scope, inside.float(), weight)
        loss = loss + cross_entropy(top[inside] * factor[inside, None].exp(), place[inside])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    first, first_bias, second, second_bias = (parameter.detach() for parameter in network.parameters())
    parts = ((first / spread).T, first_bias - (first / spread) @ mean, second.T, second_bias)
    return Judge(*(np.ascontiguousarray(part.numpy()) for part in parts))


def build(data: Path, encoder: Encoder, folder: Path, share: float) -> None:
    graph = Graph()
    GRAPH.write_bytes(
        graph.serialise({"left": np.float32, "right": np.float32}, [graph.op("MatMul", "left", "right")])
    )
    encoder = _Remembering(encoder.name)
    bots = [read_schema(file) for file in sorted((DATA / "bots").glob("*.yml"))][
        :: round(1 / min(1, 2 * share))
    ]
    # The judge must see the pooler at work on bots that it was not trained on.
    trial = train_pooler([bot for index, bot in enumerate(bots) if index % 2], encoder)
    judge = train_judge(bots[::2], encoder, trial)
    with saving(folder, "intent-prior", encoder, []) as stage:
        save_file(asdict(train_pooler(bots, encoder)), stage / "pooler.safetensors")
        save_file(asdict(judge), stage / "judge.safetensors")
