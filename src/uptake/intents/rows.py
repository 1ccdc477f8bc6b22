"""The texts that a schema gives the classifier to learn from."""

import hashlib
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass

from uptake.names import spoken
from uptake.schema import Place, Schema

_NOT_WORDS = re.compile(r"[\s.,!?。，！？]+")

# Keyboard mash is a region of its own to an encoder. A few samples that have no intent close it off.
_MASH = """asdfghjkl; qwertyuiop; zxcvbnm; sdkfjhsdf; jkljkl jkl; aaaaaaaa; xkcdq wvzp; fjfjfj dkdk;
lkjhg mnbv poiu; qweqwe asdasd; hjgjhg kjhkj; 8f7g6h5 j4k3; wertwert; dfgdfg dfgh fghj; ppppp ooo;
xzvcxz bnmb; sdfsdf; kjasdh aksjdh; uiopuiop yuio; ghfjdksla; mmnnbbvv; a1s2d3f4; rtyrty fgh vbn; zzzzz xx"""

OUTSIDER, MASH = -1, -2  # as labels, beside the intents' indices


@dataclass(frozen=True, slots=True)
class Row:
    text: str
    label: int
    example: bool  # something a user might say, as against a name or a description
    place: Place | None = None
    echoes: tuple[tuple[str, float], ...] = ()  # other wordings, and their weights in this row's vector


def plain(text: str) -> str:
    """The text without the differences of case, width, spacing and end punctuation that mean nothing."""
    return (
        _NOT_WORDS.sub(" ", unicodedata.normalize("NFKC", text).casefold().replace("’", "'")).strip() or text
    )


def key_of(text: str) -> int:
    digest = hashlib.blake2b(plain(text).encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def _echoes(name: str) -> tuple[tuple[str, float], ...]:
    """A name as people might ask for it, and word by word."""
    words = name.split()
    asked = [(frame + name, 0.3) for frame in ("tell me about ", "what is my ")]
    return (*asked, *((word, 0.7 / len(words)) for word in words))


def rows_of(schema: Schema) -> list[Row]:
    names = [spoken(intent.name.removeprefix(f"{intent.domain}.")) for intent in schema.intents]
    uses = Counter(names)
    rows = []
    for label, (intent, name) in enumerate(zip(schema.intents, names, strict=True)):
        # "book" alone says too little when two domains have it, and "get" or "set" always does.
        wordings = [name] if not intent.domain or uses[name] == 1 else []
        wordings += [f"{name} {spoken(intent.domain)}"] if intent.domain else []
        wordings += [intent.description] if intent.description else []
        rows += [Row(example.text, label, True, example.place) for example in intent.examples]
        for text in wordings:
            lone_name = not intent.examples and text != intent.description
            rows.append(Row(text, label, False, intent.place, _echoes(text) if lone_name else ()))
    rows += [Row(example.text, OUTSIDER, True, example.place) for example in schema.out_of_scope]
    rows += [Row(text.strip(), MASH, False) for text in _MASH.split(";")]
    # A repeated example would vouch for itself when left out.
    return list({(plain(row.text), row.label): row for row in reversed(rows)}.values())[::-1]
