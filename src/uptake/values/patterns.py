"""Users' regular expressions: on word edges, in any letter case, and under a time limit."""

import re
import warnings

from uptake.errors import SchemaError, UptakeWarning
from uptake.values.spelling import UNSPACED

MOST_CHARACTERS = 100_000  # of a pattern, with its counted repeats written out, as compiling does
_SECONDS = 0.25
_SECONDS_A_CHARACTER = 4e-6

_LETTER = rf"[^\W_{UNSPACED}]"
_EDGE = rf"(?:(?<!{_LETTER})|(?!{_LETTER}))"
_PIECE = re.compile(r"\\[pPN]\{[^{}]*\}|\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\{(\d{1,18})(?:,\d*)?\}|.", re.DOTALL)


class Pattern:
    def __init__(self, source: str):
        import regex  # unlike `re`, it can give up

        self.source = source
        if len(source) > MOST_CHARACTERS or _written_out(source) > MOST_CHARACTERS:
            raise self._refused(f"stands for over {MOST_CHARACTERS:,} characters; use + for a long repeat")
        try:
            flags = regex.compile(source).flags
            body = _unanchored(source) + ("\n" if flags & regex.VERBOSE else "")
            self._compiled = regex.compile(f"{_EDGE}(?:{body}){_EDGE}", flags | regex.IGNORECASE)
        except (regex.error, ValueError, KeyError, OverflowError) as error:
            raise self._refused(
                f"is not a regular expression ({error}); put \\ before a plain sign"
            ) from None
        except RecursionError:
            raise self._refused("has too many brackets within brackets; split it into several") from None

    def spans(self, text: str) -> list[tuple[int, int]]:
        """The start and end of each match, without the spaces around it."""
        spans = []
        try:
            for found in self._compiled.finditer(text, timeout=_SECONDS + _SECONDS_A_CHARACTER * len(text)):
                if kept := found.group().strip():
                    start = found.start() + found.group().index(kept)
                    spans.append((start, start + len(kept)))
        except TimeoutError:
            self._warn()
        return spans

    def fits(self, text: str) -> bool:
        try:
            limit = _SECONDS + _SECONDS_A_CHARACTER * len(text)
            return bool(text) and self._compiled.fullmatch(text, timeout=limit) is not None
        except TimeoutError:
            self._warn()
            return False

    def _warn(self) -> None:
        message = (
            f"{self._named()} took too long on a text, so matches may be missing; avoid a repeat of a repeat"
        )
        warnings.warn(message, UptakeWarning, stacklevel=3)

    def _refused(self, cause: str) -> SchemaError:
        return SchemaError(f"{self._named()} {cause}")

    def _named(self) -> str:
        return f"the pattern `{self.source[:60]}{'...' * (len(self.source) > 60)}`"


def _unanchored(source: str) -> str:
    """People write `^...$` to mean the whole value, which is seldom the whole turn."""
    return "".join(piece.group() for piece in _PIECE.finditer(source) if piece.group() not in ("^", "$"))


def _written_out(source: str) -> int:
    """About how long the pattern is with each `{n}` written out."""
    sizes = [0]  # one for each open bracket
    last = 0
    for piece in _PIECE.finditer(source):
        if piece.group() == "(":
            sizes.append(0)
            continue
        if piece.group(1):
            last = min(last * max(int(piece.group(1)) - 1, 0), MOST_CHARACTERS + 1)
        else:
            last = sizes.pop() if piece.group() == ")" and len(sizes) > 1 else 1
        sizes[-1] += last
    return sum(sizes)
