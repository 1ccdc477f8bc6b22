"""Which domains are in play, so that a schema of many costs no more than one of a few."""

from collections.abc import Collection

from uptake.product import product
from uptake.state.catalogue import TOP, Catalogue
from uptake.state.memory import Memory
from uptake.state.passage import Passage

SLOTS_IN_PLAY = 32
_FEWEST_DOMAINS = 3
_FADE = 0.6


def in_play(
    catalogue: Catalogue,
    among: Collection[str],
    memory: Memory,
    system: Passage,
    user: Passage,
    hint: str | None,
) -> tuple[str, ...]:
    """Domains from `among`, in the schema's order. `hint` is that of the turn's intent."""
    sizes = {name: len(about.slots) for name, about in catalogue.domains.items() if name in among}
    if len(sizes) <= _FEWEST_DOMAINS or sum(sizes.values()) <= SLOTS_IN_PLAY:
        return tuple(sizes)
    likeness = product(catalogue.headings, (user.vector + system.vector / 2)[:, None])[:, 0]
    scores = dict(zip(catalogue.domains, likeness.tolist(), strict=True))
    for places in _listers(catalogue, user):
        for name in places:
            scores[name] += 0.3 / len(places)
    if hint in scores:
        scores[hint] += 0.5
    memory.interest = {name: scores[name] + _FADE * memory.interest.get(name, 0) for name in sizes}

    # The domain under discussion and the two likeliest new ones come first; slots outside any always apply.
    chosen = {TOP, max(memory.changed, key=memory.changed.__getitem__, default=TOP)} & sizes.keys()
    chosen.update(sorted(sizes, key=scores.__getitem__)[-2:])
    for name in sorted(sizes, key=memory.interest.__getitem__, reverse=True):
        if len(chosen) >= _FEWEST_DOMAINS and sum(sizes[one] for one in {*chosen, name}) > SLOTS_IN_PLAY:
            break
        chosen.add(name)
    return tuple(name for name in sizes if name in chosen)


def _listers(catalogue: Catalogue, user: Passage) -> list[set[str]]:
    """For each listed value in the turn, the domains that list it."""
    places: dict[int, set[str]] = {}
    for match in user.matches:
        if match.score > 0.7 and not match.value.isdigit():
            places.setdefault(match.start, set()).add(catalogue.domain_of(match.slot))
    return list(places.values())
