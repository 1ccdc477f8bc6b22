"""Short exchanges that fit any bot, made from its slots and these model-written phrases."""

import string
from dataclasses import replace
from random import Random

from recipes.scripts import Blank, Bot


def _each(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split("|")]


_QUESTIONS = _each(
    "And the @? | What @ would you like? | Which @? | Please give the @. | @? | Now I need the @."
)
_LISTS = _each(
    "We have %. | %? | I can offer %. | For the @ there is %. | Would you like %? | Your options: %"
)
_OFFERS = _each("How about %? | Shall I put down %? | I suggest %. | Would % do? | For the @ we have %. | %?")
_POSITIONS = {
    0: _each("the first | first one please | the first one | I'll take the first | the former | option one"),
    1: _each("the second | second one | let's go with the second | the second option please | number two"),
    -1: _each("the last | the last one | the latter | go with the last one | the final one you said"),
}
_STALLS = _each(
    "I see | ok thanks | right | hmm | good to know | interesting | noted, thank you | let me think |"
    "got it | okay | is that all? | none of those | neither | thanks for the list | I'll ask | oh well"
)
_YESES = _each(
    "why not | go on then | sure | do it | fine by me | ok, sign me up | I'll take it | yes | deal"
)
_NOES = _each("please don't | no | better not | I'd rather not | pass | not that one | don't | god no | nah")
_REFUSALS = _each(
    "no % please | definitely no % | absolutely no % | anything, just no % | % is out | I can't stand % |"
    "never % | please avoid % | % won't work | I can't do % | no % for me | % is no good | stay away from %"
)
_ANSWERS = _each(
    "% | % | % | % please | it's % | the @ is % | I want % | um % | % I think | @ % | it is called %"
)
_SAMES = _each(
    "the same | same as before | the same one | that one too | same as the # | as for the # | ditto"
)
_KINDS = ("list", "text", "time", "date")


def drills(bot: Bot, count: int, random: Random) -> list[list[tuple[int, str]]]:
    slots = [slot for slot in bot.slots.values() if slot.type in _KINDS and not 0 < len(slot.values) < 3]
    return [
        list(enumerate([f"@{slot.name.partition('.')[0]}", *_drill(bot, slot, random)]))
        for slot in random.choices(slots, k=count if slots else 0)
    ]


def with_strange_values(bot: Bot, random: Random) -> Bot:
    """The bot with a long list of made-up names for each of its free-text slots."""

    def word() -> str:
        if random.random() < 0.4:
            return "".join(random.choices(string.ascii_lowercase, k=random.randint(4, 8)))
        syllables = (
            random.choice("bdfgklmnprstvz") + random.choice("aeiou") for _ in range(random.randint(2, 4))
        )
        return "".join(syllables).title() + random.choice(("", "n", "x", "ton", str(random.randint(1, 9999))))

    def strange(slot: Blank) -> Blank:
        names = [[" ".join(word() for _ in range(random.randint(1, 3)))] for _ in range(30)]
        return replace(slot, type="list", values=names) if slot.type == "text" else slot

    return replace(bot, slots={name: strange(slot) for name, slot in bot.slots.items()})


def _drill(bot: Bot, slot: Blank, random: Random) -> list[str]:
    name = slot.name

    def say(phrases: list[str], value: str = "") -> str:
        words = random.choice(slot.descriptions).rstrip("?")
        words = words if words.count(" ") < 3 else name.partition(".")[2].replace("_", " ")
        return random.choice(phrases).replace("@", words).replace("%", value)

    def listing(size: int, wanted: int | None) -> str:
        items = [
            f"{{{name}{'' if wanted is not None and at == wanted % size else '~'}}}" for at in range(size)
        ]
        return "S: " + say(
            _LISTS, f"{', '.join(items[:-1])} {random.choice(('or', 'or', 'and'))} {items[-1]}"
        )

    twins = [
        one
        for one in bot.slots.values()
        if one != slot and (one.type, one.values) == (slot.type, slot.values)
    ]
    kind = random.randrange(7 if twins else 6)
    if kind == 0:
        position = random.choice(list(_POSITIONS))
        return [listing(random.randint(2, 3), position), f"U: {say(_POSITIONS[position])} => take {name}"]
    if kind == 1:
        return [listing(random.randint(2, 4), None), f"U: {say(_STALLS)}"]
    if kind == 2:
        reply = random.choice((f"{say(_YESES)} => take {name}", say(_NOES)))
        return [f"S: {say(_OFFERS, f'{{{name}}}')}", f"U: {reply}"]
    if kind == 3:
        return [f"S: {say(_QUESTIONS)}", f"U: {say(_REFUSALS, f'{{{name}~}}')}"]
    if kind < 6:
        return [f"S: {say(_QUESTIONS)}", f"U: {say(_ANSWERS, f'{{{name}}}')}"]
    twin = random.choice(twins)
    words = twin.name.partition(".")[2 * (twin.name.partition(".")[0] == name.partition(".")[0])]
    return [
        f"U: for the {twin.name.replace('.', ' ').replace('_', ' ')}, {{{twin.name}}}",
        f"S: And the {name.replace('.', ' ').replace('_', ' ')}?",
        f"U: {say(_SAMES).replace('#', words.replace('_', ' '))} => copy {name} {twin.name}",
    ]
