import json

from uptake.conversation import Turn
from uptake.formats import read


def test_segments_of_one_speaker_join(samples):
    assert read(samples / "whisperx.json")[0].turns == [
        Turn("Thanks for calling. How can I help?", "SPEAKER_00", start=0.5, end=3.0),
        Turn("It's about my café order.", "SPEAKER_01", start=3.5, end=5.25),
    ]


def transcript(*texts):
    segments = [{"start": at, "end": at + 1, "text": text} for at, text in enumerate(texts)]
    return json.dumps({"text": "".join(texts), "segments": segments})


def test_without_speakers_a_sentence_ends_a_turn(turns):
    found = turns("f.json", transcript(" So we", " left.", "我们", "走吧。", " Why?"))
    assert [turn.text for turn in found] == ["So we left.", "我们走吧。", "Why?"]


def test_unpunctuated_speech_is_not_one_turn(turns):
    found = turns("f.json", transcript(*[" and so on and on"] * 100))
    assert max(len(turn.text) for turn in found) < 350
    assert sum(len(turn.text.split()) for turn in found) == 500
