"""What names mean in every format: which domain they are in, and which stand for out of scope."""

import re
from collections.abc import Iterable

from uptake.schema import Domain, Intent, Slot

_OUT_OF_SCOPE = re.compile(r"oos|out[-_ ]?of[-_ ]?scope|nlu_fallback", re.IGNORECASE)
_DOTTED = re.compile(r"([^\W\d][\w-]*)\.\w")  # not "3.5" or "misc. questions"


def is_out_of_scope(name: str) -> bool:
    return _OUT_OF_SCOPE.fullmatch(name) is not None


def qualified(name: str, domain: str | None = None) -> tuple[str, str | None]:
    """The full name and the domain. Outside any domain, `a.b` is in the domain `a`."""
    if domain:
        return (name if name.startswith(f"{domain}.") else f"{domain}.{name}"), domain
    dotted = _DOTTED.match(name)
    return name, dotted[1] if dotted else None


def domains_of(members: Iterable[Intent | Slot], declared: Iterable[Domain] = ()) -> tuple[Domain, ...]:
    domains = {domain.name: domain for domain in declared}
    for member in members:
        if member.domain and member.domain not in domains:
            domains[member.domain] = Domain(member.domain)
    return tuple(domains.values())
