"""Model-written talk that answers nothing: small talk, trivia, stalls and keyboard mash."""

from functools import cache
from random import Random

from recipes import fillers, scripts, sources

_TRIVIA = (
    "who invented %? | who wrote %? | who is %? | what does % mean | where is % from? | ever heard of %? |"
    "tell me a joke about % | tell me about the history of % | what do you think of % | is % real? |"
    "how do you spell % | who directed %? | who discovered % | I had a dream about % | my cat is called % |"
    "did you watch % @? | I read about % in the paper | do you like % | how old is % | write a poem about % |"
    "my neighbour won't stop talking about % | %, get down from there! | %, turn that off | sing me % |"
    "what happened to % | who built %? | when was % founded | why is % so famous | translate % into French |"
    "what was the score @ | did you sleep well @? | it's my aunt's birthday @ | how far away is the moon |"
    "what's the capital of Peru? | what is # times #? | I have # cousins | my nephew just turned # |"
    "who was president in 19## | how tall is the tallest tree | are you a robot? | what's your favourite film"
)
_STALLS = (
    "say that again | what? | pardon? | sorry, what was that | could you repeat the question | huh |"
    "hold on | wait | one sec | brb | I didn't catch that | you're breaking up | hello? | are you there |"
    "not now, darling | shh, I'm on the phone | oops | lol | um | uh the uh | I don't get it | why ask |"
    "somebody get the door | sit! good dog | my battery is dying | wrong window | blah blah | ??? | ..."
)
_DAYS_GONE = ("yesterday", "last night", "on Sunday", "this morning", "last week")
_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def chatter(random: Random) -> str:
    kind = random.random()
    if kind < 0.35:
        return " ".join(random.sample(_small_talk(), random.choice((1, 1, 1, 2, 3))))
    if kind < 0.7:
        text = random.choice(_TRIVIA.split("|")).strip().replace("@", random.choice(_DAYS_GONE))
        text = text.replace("##", str(random.randint(10, 99))).replace("%", random.choice(_names()))
        return text.replace("#", fillers.number(random.randint(2, 9), random))
    if kind < 0.85:
        return random.choice(_STALLS.split("|")).strip()
    return " ".join(_mash(random) for _ in range(random.randint(1, 3)))


def _mash(random: Random) -> str:
    row, size = random.choice(_KEYS), random.randint(3, 7)
    if random.random() < 0.4:
        return row[random.randrange(3) :][:size]
    return "".join(random.choices(row if random.random() < 0.5 else "".join(_KEYS), k=size))


@cache
def _small_talk() -> list[str]:
    talks = (*sources.written_chats(), *sources.written_snippets())
    return sorted({turn.text for one in talks for turn in one.turns if len(turn.text) > 25})


@cache
def _names() -> list[str]:
    """People, places and titles, from all the bots."""
    slots = (slot for file in scripts.FOLDER.glob("*.txt") for slot in scripts.read_bot(file).slots.values())
    return sorted(
        {value[0] for slot in slots if slot.type == "text" for value in slot.values if not value[0].islower()}
    )
