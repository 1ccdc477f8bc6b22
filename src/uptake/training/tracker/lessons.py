"""Labelled conversations as scenes to learn from."""

from collections.abc import Iterator, Sequence
from random import Random

from uptake.conversation import Conversation, Turn
from uptake.state.catalogue import Catalogue
from uptake.state.context import Context
from uptake.state.passage import CAPITAL, UPPER, Passage
from uptake.training.tracker.matching import changes
from uptake.training.tracker.teacher import Lesson, Teacher

_QUIET_KEPT = 0.3  # of turns that name no value and change nothing


def lessons_of(
    conversation: Conversation, catalogue: Catalogue, random: Random, *, copies: bool = True
) -> Iterator[Lesson]:
    """Without `copies`, nothing is taught where a value comes over unnamed from another domain."""
    context = Context(catalogue)
    caseless = random.random() < 0.3
    others = sorted({name for turn in conversation.turns for name in turn.labels.get("domains", ())})
    unseen = False  # whether the state may have changed in words that no lesson showed
    for system, user, passage in exchanges(conversation, context):
        unseen |= passage.text != user.text or "state" not in user.labels
        if "state" not in user.labels:
            continue
        changed = changes(context.memory, user.labels["state"])
        told = system.labels.get("mentions") if system else ()
        active = changed or told or user.labels.get("requested") or passage.matches or passage.readings
        if active or random.random() < _QUIET_KEPT:
            slots = [*changed, *user.labels.get("requested", ()), *(one["slot"] for one in told or ())]
            wanted = {*map(catalogue.domain_of, slots), *user.labels.get("domains", ())}
            domains = _domains(context, wanted, others or list(catalogue.domains), random)
            teacher = Teacher(context.scene(passage, domains), context, user, told, copies)
            if unseen:
                teacher.doubt(changed)
            if caseless:
                teacher.scene.inputs["tokens"][:, [CAPITAL, UPPER]] = 0
            yield teacher.lesson()
            context.apply(teacher.decision, teacher.scene)
        unseen = False


def exchanges(conversation: Conversation, context: Context) -> Iterator[tuple[Turn | None, Turn, Passage]]:
    """Each user turn that has words, with the system's before it. The context is moved along with them."""
    heard: list[Turn] = []
    now = None
    for turn in conversation.turns:
        now = turn.time or now
        if turn.role == "system":
            heard.append(turn)
            context.hear(turn.text, None, turn.time)
        elif (passage := context.catalogue.read_start(turn.text, now)).starts:
            context.date(now)
            whole = len(heard) == 1 and context.system.text == heard[0].text  # so its offsets hold
            yield (heard[0] if whole else Turn(context.system.text) if heard else None), turn, passage
            context.close(passage)
            heard = []


def _domains(context: Context, wanted: set[str], others: Sequence[str], random: Random) -> list[str]:
    """Those wanted, the one under discussion, and some that have to stay out of it."""
    domains, changed = context.catalogue.domains, context.memory.changed
    chosen = wanted | set(sorted(changed, key=changed.__getitem__)[-1:])
    room = random.choice((8, 14, 20, 32))
    for name in random.sample(others, min(len(others), 6)):
        if not chosen or sum(len(domains[one].slots) for one in {*chosen, name}) <= room:
            chosen.add(name)
    return [name for name in domains if name in chosen]
