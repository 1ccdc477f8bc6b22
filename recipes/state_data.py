"""The tracker's training data: each corpus under many wordings of its schema."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

from benchmarks.corpora import state as corpora
from recipes import scripts
from recipes.chatter import chatter
from recipes.drills import drills, with_strange_values
from recipes.variations import interrupted, renamed, rewritten, unpunctuated, with_annotations
from uptake.conversation import Conversation, Turn
from uptake.names import spoken
from uptake.schema import Domain, Schema, Slot, Value
from uptake.training.tracker.course import Course

_PLACE = re.compile("city|origin$|destination$|^location|_location$|^area$|where_to")
_NAME = re.compile("name$|^title$|^artist$|^album$|directed_by")


def sgd(data: Path, random: Random, most: int | None = None) -> list[Course]:
    schema, conversations = corpora.sgd_states(data, "train")
    pools = _snips_values(data)
    places = [*pools["city"], *pools["state"]]
    names = [
        value for kind in ("artist", "restaurant_name", "movie_name", "object_name") for value in pools[kind]
    ]
    seen = _values(conversations)
    for index in random.sample(range(len(conversations)), len(conversations) // 4):
        one = _swapped(conversations[index], places, names, random)
        conversations[index] = unpunctuated(one) if random.random() < 0.6 else one
    conversations = random.sample(conversations, most) if most else conversations

    courses = []
    wordings = [schema, *corpora.sgd_x(data, "train")]
    for number, wording in enumerate([schema, *wordings, *wordings]):
        pairs = zip((*schema.domains, *schema.slots), (*wording.domains, *wording.slots), strict=True)
        new = {old.name: one.name for old, one in pairs}
        part = conversations
        if native := number > len(wordings):  # as a schema of our own would be: types, lists and examples
            slots = [
                _typed(one, old.name, seen, random)
                for old, one in zip(schema.slots, wording.slots, strict=True)
            ]
            wording = replace(wording, slots=tuple(slots), intents=())
            if number % 2:
                wording = with_annotations(
                    wording, [renamed(one, new) for one in random.sample(part, min(len(part), 800))], random
                )
        share = 3 if number < 2 else 0.5 if native else 1
        courses.append(
            Course(wording, part, share, copies=not native, adapt=lambda one, new=new: renamed(one, new))
        )
    return courses


def multiwoz(schema: Schema, conversations: list[Conversation], random: Random) -> list[Course]:
    """Mostly under its own schema, and at times with slots that have no description or lack some values."""
    bare = [replace(slot, description="") for slot in schema.slots]
    thinned = [
        replace(slot, values=tuple(one for one in slot.values if random.random() < 0.5))
        if slot.type == "text"
        else slot
        for slot in schema.slots
    ]
    others = (Course(replace(schema, slots=tuple(slots)), conversations) for slots in (bare, thinned))
    return [Course(schema, conversations, 14), *others]


def snips(data: Path, random: Random) -> list[Course]:
    conversations, slots = [], {}
    for intent, text, spans in random.sample(corpora.snips_spans(data), 8000):
        mentions = [
            {"slot": f"{intent}.{slot}", "value": text[start:end], "start": start, "end": end}
            for slot, start, end in spans
        ]
        slots |= {one["slot"]: Slot(one["slot"], intent) for one in mentions}
        labels = {
            "state": {one["slot"]: one["value"] for one in mentions},
            "mentions": mentions,
            "requested": [],
        }
        conversations.append(Conversation(intent, [Turn(text, role="user", labels=labels)]))
    domains = tuple(Domain(name) for name in sorted({one.id for one in conversations}))
    schema = Schema(domains=domains, slots=tuple(slots[name] for name in sorted(slots)))
    return [Course(one, conversations) for one in (schema, with_annotations(schema, conversations, random))]


def written(folder: Path, takes: int, random: Random, every: int = 1) -> list[Course]:
    """Each bot under three wordings, with each dialogue acted out `takes` times."""
    courses = []
    for number, file in enumerate(sorted(folder.glob("*.txt"))[::every]):
        own = Random(file.name)  # so that a new file changes no other's text
        bot = scripts.read_bot(file)
        acted = [scripts.perform(bot, lines, own) for lines in bot.dialogues for _ in range(takes)]
        acted = [unpunctuated(one) if own.random() < 0.3 else one for one in acted]
        samples = [scripts.perform(bot, lines, own) for lines in bot.dialogues]
        if bot.language == "en":
            acted += [interrupted(one, chatter(own), own) for one in own.sample(acted, len(acted) // 3)]
            acted += [scripts.perform(bot, lines, own) for lines in drills(bot, 4 * takes, own)]
            strange = with_strange_values(bot, own)
            dialogues = [
                *own.sample(bot.dialogues, min(len(bot.dialogues), takes)),
                *drills(strange, takes, own),
            ]
            # A value that a script spells out is not among the made-up ones.
            plain = [lines for lines in dialogues if not any("set " in line for _, line in lines)]
            if odd := [scripts.perform(strange, lines, own) for lines in plain]:
                courses.append(Course(_bot_schema(strange, 0, random), odd, 2 * len(odd)))
        for wording in range(3):
            schema = _bot_schema(bot, wording, random)
            course = Course(schema, acted, len(acted))
            if wording == number % 3:
                course = replace(course, schema=with_annotations(schema, samples, own))
            courses.append(course)
        if number % 2:
            courses.append(
                _nameless(_bot_schema(bot, 0, random), acted[: takes * len(samples)], samples, own)
            )
    return courses


def _nameless(
    schema: Schema, acted: list[Conversation], samples: list[Conversation], random: Random
) -> Course:
    """Slots that only their annotated examples say anything about."""
    letters = random.sample(range(len(schema.slots)), len(schema.slots))
    new = {
        slot.name: f"{slot.domain}.{chr(97 + at % 26) * (1 + at // 26)}"
        for slot, at in zip(schema.slots, letters, strict=True)
    }
    slots = tuple(replace(slot, name=new[slot.name], description="") for slot in schema.slots)
    schema = with_annotations(
        replace(schema, slots=slots), [renamed(one, new) for one in samples], random, 30
    )
    opening = [replace(one, turns=one.turns[:1]) for one in acted if one.turns[0].role == "user"]
    plain = [
        one
        for one in opening
        if len(one.turns[0].labels["state"]) == len(one.turns[0].labels["mentions"]) > 0
    ]
    return Course(schema, [renamed(one, new) for one in plain or acted], len(plain))


def _bot_schema(bot: scripts.Bot, wording: int, random: Random) -> Schema:
    slots = []
    untyped, synonyms, marked, described = (random.random() < share for share in (0.2, 0.7, 0.6, 0.88))
    for blank in bot.slots.values():
        description = (
            blank.descriptions[wording % len(blank.descriptions)]
            if described and random.random() < 0.95
            else ""
        )
        slot = Slot(blank.name, blank.name.partition(".")[0], "text", description)
        values = tuple(Value(value[0], tuple(value[1:]) * synonyms) for value in blank.values)
        if blank.type == "list":
            slot = replace(slot, type="list", values=values)
        elif blank.type == "text":
            known = random.choice((0, 0, 0.5, 0.8, 1))
            closed = known == 1 and random.random() < 0.5
            slot = replace(
                slot,
                type="list" if closed else "text",
                values=tuple(random.sample(values, int(known * len(values)))),
            )
        elif blank.type == "code" and random.random() < 0.7:
            shapes = (re.sub(r"\d", r"\\d", re.escape("/".join(value))) for value in blank.values)
            slot = replace(slot, patterns=tuple(dict.fromkeys(shapes)))
        elif blank.type == "info":
            slot = replace(slot, ask_only=marked)
        elif blank.type == "boolean" and untyped:
            slot = replace(slot, type="list", values=(Value("yes"), Value("no")))
        elif blank.type != "code" and not untyped:
            slot = replace(slot, type=blank.type)
        slots.append(slot)
    domains = (
        Domain(name, texts[wording % len(texts)] * (random.random() < 0.85))
        for name, texts in bot.domains.items()
    )
    return Schema(bot.language, domains=tuple(domains), slots=tuple(slots))


def _typed(slot: Slot, original: str, seen: dict[str, list[str]], random: Random) -> Slot:
    last = spoken(original).split()[-1]
    if slot.type == "list":
        numeric = all(value.name.isdigit() for value in slot.values)
        return replace(slot, type="number", values=()) if numeric else slot
    if last in ("date", "time"):
        return replace(slot, type=last)
    known = seen.get(original, []) if random.random() < 0.6 else []
    return replace(slot, values=tuple(Value(name) for name in known[:400] if random.random() < 0.9))


def _values(conversations: list[Conversation]) -> dict[str, list[str]]:
    """Each slot's names and places, as they come."""
    seen: dict[str, dict[str, None]] = {}
    for mention in (
        one for talk in conversations for turn in talk.turns for one in turn.labels.get("mentions", ())
    ):
        title = mention["slot"].partition(".")[2]
        if mention["start"] is not None and (_PLACE.search(title) or _NAME.search(title)):
            seen.setdefault(mention["slot"], {})[mention["value"]] = None
    return {slot: list(values) for slot, values in seen.items()}


def _swapped(conversation: Conversation, places: list[str], names: list[str], random: Random) -> Conversation:
    """With other names and places. The spellings of one value all become the same new one."""
    values: dict[str, str] = {}
    for turn in reversed(conversation.turns):
        for slot, label in turn.labels.get("state", {}).items():
            title, spellings = slot.partition(".")[2], label if isinstance(label, list) else [label]
            pool = places if _PLACE.search(title) else names if _NAME.search(title) else None
            if pool and "dontcare" not in spellings:
                new = next((values[one] for one in spellings if one in values), random.choice(pool))
                values |= {one: new for one in spellings if one not in values}
    return rewritten(conversation, str, values)


def _snips_values(data: Path) -> dict[str, list[str]]:
    pools: dict[str, dict[str, None]] = {}
    for _, text, spans in corpora.snips_spans(data):
        for slot, start, end in spans:
            pools.setdefault(slot, {})[text[start:end]] = None
    return {slot: list(values) for slot, values in pools.items()}
