"""Model-written dialogue scripts, filled with fresh values. recipes/data/scripts/README.md gives the format.

`python -m recipes.scripts FILE...` checks them.
"""

import re
import sys
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from recipes import fillers
from uptake.analysis import DONTCARE
from uptake.conversation import Conversation, Turn

FOLDER = Path(__file__).parent / "data" / "scripts"
_TYPES = ("list", "text", "code", "number", "time", "date", "duration", "money", "boolean", "info")
_PLACEHOLDER = re.compile(r"\{([\w.-]+)([~=^]?)\}")


@dataclass(frozen=True)
class Blank:
    """A slot, with all its wordings."""

    name: str
    type: str
    descriptions: list[str]
    values: list[list[str]]  # each a name and its synonyms


@dataclass
class Bot:
    name: str
    language: str = "en"
    domains: dict[str, list[str]] = field(default_factory=dict)
    slots: dict[str, Blank] = field(default_factory=dict)
    dialogues: list[list[tuple[int, str]]] = field(default_factory=list)  # numbered lines


def read_bot(file: Path) -> Bot:
    bot, domain, fresh = Bot(file.stem), "", True
    for number, line in enumerate(map(str.strip, file.read_text("utf-8").splitlines()), 1):
        if line.startswith(("@", "U:", "S:")):
            if fresh:
                bot.dialogues.append([])
            bot.dialogues[-1].append((number, line))
        elif line:
            name, *fields = map(str.strip, line.split("|"))
            if name.startswith("language "):
                bot.language = name.split()[1]
            elif name.startswith("domain "):
                domain = name.split()[1]
                bot.domains[domain] = _split(fields[0], ";")
            elif len(fields) < 2 or fields[0] not in _TYPES:
                raise ValueError(f"{file}:{number}: not a slot line")
            else:
                values = [_split(value, "/") for value in _split("".join(fields[2:]), ",")]
                bot.slots[f"{domain}.{name}"] = Blank(
                    f"{domain}.{name}", fields[0], _split(fields[1], ";"), values
                )
        fresh = not line.startswith(("@", "U:", "S:"))
    return bot


def perform(bot: Bot, lines: list[tuple[int, str]], random: Random) -> Conversation:
    """One dialogue with values of its own. A label is a list of the value's name and its words."""
    play = _Play(bot, random)
    turns = []
    for number, line in lines:
        try:
            if line.startswith("@"):
                play.domain = line[1:].strip()
            else:
                turns.append(play.turn(line))
        except (LookupError, ValueError) as error:
            raise ValueError(f"{bot.name}:{number}: {error!r} is unknown, empty or malformed here") from error
    return Conversation(f"{bot.name}-{lines[0][0]}", turns)


class _Play:
    def __init__(self, bot: Bot, random: Random):
        self.bot, self.random, self.domain = bot, random, ""
        self.state: dict[str, list[str]] = {}
        self.offers: dict[str, list[str]] = {}
        self.used: list[str] = []

    def slot(self, name: str) -> Blank:
        return self.bot.slots[name if "." in name else f"{self.domain}.{name}"]

    def turn(self, line: str) -> Turn:
        user = line.startswith("U")
        template, _, orders = map(str.strip, line[2:].partition("=>"))
        text, mentions, end = "", [], 0
        before = dict(self.state)
        for blank in _PLACEHOLDER.finditer(template):
            slot, mark = self.slot(blank[1]), blank[2]
            if mark in ("=", "^"):
                value = (self.state | before if mark == "=" else self.offers).get(slot.name)
                value = value or self.offers[slot.name]
            else:
                value = self.fresh(slot, user)
            text += template[end : blank.start()]
            mention = {
                "slot": slot.name,
                "value": value[0],
                "start": len(text),
                "end": len(text) + len(value[1]),
            }
            text, end = text + value[1], blank.end()
            if not user:  # the one on offer goes first
                mentions.insert(len(mentions) if mark else 0, mention)
                if not mark:
                    self.offers[slot.name] = value
            elif mark != "~" and slot.type != "info":
                mentions.append(mention)
                if not mark:
                    self.state[slot.name] = value
        text += template[end:]
        if "{" in text or (orders and not user):
            raise ValueError(line)
        if not user:
            return Turn(text, role="system", labels={"mentions": mentions})
        requested = [slot for order in _split(orders, ";") for slot in self.obey(*order.split(maxsplit=2))]
        mentions = [one for one in mentions if self.state.get(one["slot"], [None])[0] == one["value"]]
        labels = {"state": dict(self.state), "requested": requested, "mentions": mentions}
        return Turn(text, role="user", labels=labels)

    def obey(self, verb: str, name: str = "", rest: str = "") -> list[str]:
        slot = self.slot(name)
        if verb == "ask" and not rest:
            return [slot.name]
        if verb == "clear":
            del self.state[slot.name]
        elif verb == "take":
            if slot.type != "info":
                self.state[slot.name] = self.offers[slot.name]
        elif verb == "any":
            self.state[slot.name] = [DONTCARE, DONTCARE]
        elif verb == "copy":
            source = self.slot(rest).name
            self.state[slot.name] = self.state.get(source) or self.offers[source]
        elif verb == "set" and rest:
            names = {word.lower(): value[0] for value in slot.values for word in value}
            names = {"yes": "yes", "no": "no"} if slot.type == "boolean" else names
            self.state[slot.name] = [names[rest.lower()] if slot.type in ("list", "boolean") else rest, rest]
        else:
            raise ValueError(verb)
        return []

    def fresh(self, slot: Blank, user: bool) -> list[str]:
        """A value that the dialogue has not had yet, or else none that it has had lately."""
        drawn = [self.draw(slot) for _ in range(12)]
        name, words = min(
            drawn, key=lambda one: max((i for i, old in enumerate(self.used) if old == one[0]), default=-1)
        )
        self.used.append(name)
        if user and slot.type == "list" and self.random.random() < 0.04:
            words = fillers.typo(words, self.random)
        return [name, words]

    def draw(self, slot: Blank) -> tuple[str, str]:
        random = self.random
        if self.bot.language != "en" and slot.type != "code":  # the script gives samples of every type
            value = random.choice(slot.values)
            return value[0], random.choice(value)
        if slot.type == "number":
            low, high = map(int, re.findall(r"\d+", slot.values[0][0])[:2]) if slot.values else (1, 8)
            value = random.randint(low, high)
            return str(value), fillers.number(value, random)
        if slot.type == "duration":
            return (fillers.duration(slot.values[0][0] if slot.values else "hours", random),) * 2
        if slot.type in ("time", "date", "money"):
            return (getattr(fillers, slot.type)(random),) * 2
        value = random.choice(slot.values)
        if slot.type == "code":
            return (re.sub(r"\d", lambda _: random.choice("0123456789"), "/".join(value)),) * 2
        return (value[0], random.choice([value[0], *value])) if slot.type == "list" else (value[0],) * 2


def _split(text: str, separator: str) -> list[str]:
    return [part.strip() for part in text.split(separator) if part.strip()]


def _check(file: Path) -> int:
    bot, faults = read_bot(file), 0
    for lines in bot.dialogues:
        try:
            perform(bot, lines, Random(0))
        except ValueError as error:
            print(error)
            faults += 1
    print(f"{file}: {len(bot.dialogues)} dialogues, {faults} with faults")
    return faults


if __name__ == "__main__":
    sys.exit(sum(_check(Path(name)) for name in sys.argv[1:]) > 0)
