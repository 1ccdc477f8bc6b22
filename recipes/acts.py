"""The twelve general acts, from AMI, SGD, CABNC and written dialogues."""

import re
from dataclasses import replace
from pathlib import Path

from benchmarks import corpora
from benchmarks.variants import anonymous, joined, recognised, retexted
from recipes import sources
from uptake.conversation import Conversation, Turn
from uptake.encoder import Encoder
from uptake.training.acts import act_examples
from uptake.training.loop import train_tagger
from uptake.training.settings import Settings

LABELS = list(sources.ACTS.values())

_FILLER = r"(?:(?:oh|ah|well|uh|um|so|okay) )*"
_YES = re.compile(rf"{_FILLER}(?:(?:yeah|yes|yep|yup|mm hmm|uh huh|mm|right|okay|'kay|alright) ?)+")
_AGREED = re.compile(
    rf"{_FILLER}(?:yeah |yes )*(?:exactly|definitely|absolutely|sure|of course|indeed"
    r"|(?:that's )?true|that's right|i agree|i think so)"
)
_NO = re.compile(rf"{_FILLER}(?:(?:no|nope|nah|not really|i don't think so) ?)+")
_SOCIAL = {
    "thanks": r"\bthank",
    "apology": r"\bsorry|excuse me",
    "goodbye": r"\bbye|see you",
    "greeting": r"\b(hi|hello|good (morning|afternoon))\b",
}


def _ami_act(turn: Turn, before: Turn) -> str | None:
    """AMI's tags cut across ours, so the words decide within a tag. Doubtful turns stay unlabelled."""
    tag, prompt = turn.labels.get("act"), before.labels.get("act") or ""
    words = " ".join(re.findall(r"[\w']+", turn.text.lower()))
    length = len(words.split())
    asks = turn.text.endswith("?")
    if tag in ("inf", "ass") and not asks:
        if _NO.fullmatch(words):
            return "disagree"
        if _AGREED.fullmatch(words):
            return "agree"
        if _YES.fullmatch(words):
            answers = tag == "inf" or prompt.startswith("el.") or prompt == "off"
            return "agree" if answers else "backchannel" if prompt == "inf" else None
        return "statement" if length > (2 if tag == "inf" else 4) else None
    if tag in ("bck", "und"):
        return "question" if asks and tag == "und" else "backchannel" if length < 4 else None
    if tag == "be.pos":
        return next((act for act, cue in _SOCIAL.items() if length < 7 and re.search(cue, words)), None)
    if tag == "sug":
        return "request" if re.search(r"\b(let's|please|you should)\b", words) else None
    if tag == "off":
        return "offer" if re.search(r"\b(i'll|let me|shall i|i can|want me to)\b", words) else None
    if tag in ("fra", "stl", "oth"):
        return "other" if length < 5 and not _YES.fullmatch(words) else None
    return "question" if tag and tag.startswith("el.") and asks else None


def _sgd_act(turn: Turn, before: Turn) -> str | None:
    actions = set(turn.labels.get("actions", ()))
    asks = "?" in turn.text
    if actions & {"OFFER_INTENT", "REQ_MORE"}:
        return "offer" if "OFFER_INTENT" in actions or "help" in turn.text else None
    if "INFORM_INTENT" in actions:
        return None if asks and not re.search(r"(?i)\b(can|could|would|will) you\b", turn.text) else "request"
    if actions & {"REQUEST"}:
        return (
            "question" if asks and not re.search(r"(?i)\b(can|could|would) you\b|please", turn.text) else None
        )
    if "GOODBYE" in actions:
        return "goodbye" if re.search(r"(?i)bye|have a|enjoy", turn.text) else None
    if actions == {"THANK_YOU"}:
        return "thanks" if "thank" in turn.text.lower() else None
    if actions in ({"AFFIRM"}, {"AFFIRM_INTENT"}, {"SELECT"}):
        return None if asks else "agree"
    if actions & {"NEGATE", "NEGATE_INTENT"}:
        return None if asks or "INFORM" in actions else "disagree"
    if actions and actions <= {"INFORM", "NOTIFY_SUCCESS", "INFORM_COUNT", "OFFER"} and not asks:
        return (
            None
            if re.search(r"(?i)please|want|would|'d like|need|find|look|make|how about", turn.text)
            else "statement"
        )
    return None


def _relabelled(conversation: Conversation, act_of) -> Conversation:
    turns = conversation.turns
    acts = (act_of(turn, before) for turn, before in zip(turns, [Turn(""), *turns], strict=False))
    return replace(
        conversation,
        turns=[
            replace(turn, labels={"act": act} if act else {}) for turn, act in zip(turns, acts, strict=True)
        ],
    )


def _varied(conversations: list[Conversation]) -> list[Conversation]:
    """Each conversation in one of the ways that text arrives."""
    ways = (
        lambda c: c,
        recognised,
        joined,
        lambda c: c,
        recognised,
        anonymous,
        lambda c: recognised(joined(c)),
    )
    return [ways[index % len(ways)](one) for index, one in enumerate(conversations)]


def _alone(conversations: list[Conversation]) -> list[Conversation]:
    """Turns out of their context, as `parse` meets them; there a bare "yeah" is no backchannel."""
    turns = [turn for one in conversations for turn in one.turns if turn.labels["act"] != "backchannel"]
    return [Conversation("alone", [turn]) for turn in turns[::4]]


def build(data: Path, encoder: Encoder, folder: Path, share: float) -> None:
    written = sources.written_dialogues()
    spoken = sources.cabnc_acts(data)
    dev = written[::15] + spoken[::15]
    written = [one for index, one in enumerate(written) if index % 15]
    spoken = [one for index, one in enumerate(spoken) if index % 15]
    own = written + spoken
    # Transcribers end the utterances of one sentence with commas, and typists with nothing.
    unfinished = [retexted(one, lambda text: re.sub(r"\.$", ",", text)) for one in own[::5]]
    silent = [
        Conversation("silent", [Turn(text, labels={"act": "other"})]) for text in ("", "...", "🙂", "?!")
    ]
    extra = [joined(one) for one in written] + [anonymous(one) for one in own[1::5]] + unfinished
    extra = extra[:: round(1 / share)] + _alone(written) + silent * 5
    meetings = corpora.ami(data, "train")[:: round(2.5 / share)]
    services = [
        one for one in corpora.sgd(data, "train", round(6000 * share)) if "actions" in one.turns[0].labels
    ]
    bulk = [_relabelled(one, _ami_act) for one in meetings] + [
        _relabelled(one, _sgd_act) for one in services[::9]
    ]
    train = [
        *act_examples(own + [recognised(one) for one in own] + extra, LABELS, encoder),
        *act_examples(_varied(bulk), LABELS, encoder, weight=0.5),
    ]
    held_out = act_examples(dev + [recognised(one) for one in dev], LABELS, encoder)
    train_tagger(
        "acts",
        LABELS,
        train,
        held_out,
        encoder,
        folder,
        Settings(epochs=4, hidden=128),
    )
