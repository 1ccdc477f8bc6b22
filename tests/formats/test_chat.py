import tarfile

import pytest

from uptake.conversation import Turn
from uptake.errors import InputError, NoTurnsError, UptakeWarning
from uptake.formats import read


def test_each_utterance_is_a_turn(samples):
    (conversation,) = read(samples / "talk.cha")
    assert conversation.turns[1:3] == [
        Turn("", "BEN", start=2.4, end=3, raw="&=laugh ."),
        Turn("qué color quieres?", "BEN", start=3, end=4.25, raw="[- spa] qué color quieres ?"),
    ]


def test_the_translation_is_used_where_there_is_one(samples):
    assert [turn.text for turn in read(samples / "talk.cha", tier="eng")[0].turns] == [
        "we should paint the kitchen.",
        "",
        "what colour do you want?",
        "verde because it's calm...",
    ]
    with pytest.warns(UptakeWarning, match="no %fra tier"):
        read(samples / "talk.cha", tier="fra")


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("it's odd .", "it's odd."),
        ("the [/] the <red <big> [!] one> [?] [//] &~b blue one !", "the blue one!"),
        ("&~t [/] tea , &-uh , please .", "tea, please."),
        ("she goed [: went] [* m] 0to New_York . [+ gram]", "she went New York."),
        ("+< no:: (..) ice+cream@s:cym&eng # xx +// .", "no ice cream..."),
        ("+, you mean +..?", "you mean?"),
        ("I du n no , we ca n't , he 's gon na get 'em .", "I dunno, we can't, he's gonna get 'em."),
        ("⌈2 °ye↑s° ⌉2 ↫b-b↫but &*BEN:mm “ why ” ?", "yes but “why”?"),
        ("at 10:30 it cost 0.75 .", "at 10:30 it cost 0.75."),
        ("0 [=! sighs] xxx ?", ""),
    ],
)
def test_mark_up_is_removed(turns, line, text):
    assert turns("f.cha", f"*ANA:\t{line}\n") == [Turn(text, "ANA", raw=line)]


def test_old_time_marks_and_translators_brackets(turns):
    written = '*ANA:\txx ci . \x15%snd:"tape_1"_80_1536\x15\n%eng:\t[...] [the] dog [?] .\n'
    assert turns("f.cha", written, tier="eng") == [
        Turn("the dog.", "ANA", start=0.08, end=1.536, raw="xx ci .")
    ]


def test_headers_alone_are_no_turns(turns):
    with pytest.raises(NoTurnsError, match=r"f\.cha: no turns"):
        turns("f.cha", "@UTF8\n@Begin\n@Comment:\tsound only\n@End\n")


def test_a_line_of_no_tier_is_refused(turns):
    with pytest.raises(InputError, match="line 2: a CHAT line starts"):
        turns("f.cha", "@Begin\nANA: hello .\n")


@pytest.mark.filterwarnings("ignore:passed over")
@pytest.mark.parametrize(
    ("archive", "folder", "utterances"),
    [("bangor_miami/miami.tar.xz", "*", 47_061), ("chat_samples/talkbank_testchat.tar.xz", "*/good", 841)],
)
def test_published_corpora_are_read_whole(data, tmp_path, archive, folder, utterances):
    with tarfile.open(data / archive) as packed:
        packed.extractall(tmp_path, filter="data")
    texts = [turn.text for c in read(sorted(tmp_path.glob(folder))) for turn in c.turns]
    assert len(texts) == utterances
    assert not set("[]<>@+_\x15").intersection("".join(texts))
