"""Topic boundaries for chats, service dialogues, everyday talk and meetings."""

import random
import re
from dataclasses import replace
from pathlib import Path

from benchmarks import corpora
from benchmarks.variants import anonymous, joined, recognised
from recipes import sources
from uptake.conversation import Conversation, Turn
from uptake.encoder import Encoder
from uptake.training.boundaries import LABELS, boundary_examples
from uptake.training.loop import train_tagger
from uptake.training.settings import BOUNDARIES


def _letters(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", text.lower())


def _without(banned: set[str], conversations: list[Conversation]) -> list[Conversation]:
    """Drop each banned turn, and each conversation that shares a whole sentence with the ban."""
    return [
        replace(one, turns=kept)
        for one in conversations
        if (kept := [turn for turn in one.turns if _letters(turn.text) not in banned])
        and not any(len(turn.text) > 70 and _letters(turn.text) in banned for turn in one.turns)
    ]


def strung(dialogues: list[Conversation], count: int, seed: int = 0) -> list[Conversation]:
    """Dialogues on one matter each, some cut short, set end to end as in a log of many contacts."""
    rng = random.Random(seed)
    single = [one for one in dialogues if len({turn.labels["segment"] for turn in one.turns}) == 1]
    conversations = []
    for number in range(count):
        turns = []
        for segment, one in enumerate(rng.sample(single, rng.randint(2, 5))):
            body, ending = one.turns[:-2], one.turns[-2:] if rng.random() < 0.7 else []
            said = [*body[: rng.choice((2, 2, 4, 4, 6, 8, 20))], *ending]
            turns += [Turn(turn.text, turn.speaker, labels={"segment": segment}) for turn in said]
        conversations.append(Conversation(f"strung-{number}", turns))
    return conversations


def _varied(conversations: list[Conversation]) -> list[Conversation]:
    ways = {3: recognised, 5: anonymous}
    return [ways.get(index % 7, lambda same: same)(one) for index, one in enumerate(conversations)]


def build(data: Path, encoder: Encoder, folder: Path, share: float) -> None:
    def some(conversations: list[Conversation], count: int) -> list[Conversation]:
        return random.Random(0).sample(conversations, min(len(conversations), round(count * share)))

    # DialSeg711 is a test set cut from MultiWOZ and KVRET: none of its text may be trained on.
    banned = {_letters(turn.text) for one in corpora.dialseg711(data) for turn in one.turns} - {""}

    def examples(conversations: list[Conversation], weight: float = 1.0):
        return boundary_examples(_varied(_without(banned, conversations)), encoder, weight)

    services = _without(
        banned, some(corpora.sgd(data, "train", 6000), 900) + some(corpora.multiwoz(data, "train"), 1200)
    )
    mixed = [one for one in services if one.turns[-1].labels["segment"]]
    written = [one for one in sources.written_dialogues() if len(one.turns) > 1]
    chats = corpora.tiage(data, "train")
    meetings = some(corpora.ami(data, "train"), 30)
    meetings = [joined(one) if index % 2 else one for index, one in enumerate(meetings)]
    meetings += some([one for one in corpora.qmsum(data, "train") if one.id.startswith("Academic")], 10)
    train = [
        *examples(strung(services + written, round(700 * share)) + some(mixed, 250), 0.5),
        *examples(chats + chats[::-1] + written + sources.written_chats()),
        *examples(some(corpora.cabnc_topics(data) + sources.cabnc_more_topics(data), 400)),
        *examples(meetings),
    ]
    dev = examples(corpora.tiage(data, "dev") + strung(corpora.sgd(data, "dev", 300), round(40 * share)))
    train_tagger("boundaries", LABELS, train, dev, encoder, folder, BOUNDARIES)
