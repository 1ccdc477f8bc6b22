import pytest

from uptake.conversation import Turn
from uptake.errors import InputError, NoTurnsError
from uptake.formats import read


def srt(*texts):
    return "".join(f"{n}\n00:00:{n:02},000 --> 00:00:{n + 1:02},000\n{t}\n\n" for n, t in enumerate(texts, 1))


def test_zoom(samples):
    assert read(samples / "zoom.vtt")[0].turns == [
        Turn("Morning, all. First item: the Q&A page.", "Zoë Marsh", start=1, end=6),
        Turn("It ships at 10:30.", "ben's phone", start=6.5, end=8),
    ]


def test_teams(samples):
    assert read(samples / "teams.vtt")[0].turns == [
        Turn("Is the budget under <5k? Roughly?", "Marsh, Zoë", start=1, end=4),
        Turn("Just under.", "Ben Okafor", start=4.2, end=5),
    ]


@pytest.mark.parametrize("gap", ["\n\n", "\n", "\n\n\n"])
def test_without_speakers_sentences_dashes_and_pauses_end_turns(samples, turns, gap):
    found = turns("f.srt", (samples / "film.srt").read_text(encoding="utf-8").replace("\n\n", gap))
    assert [t.text for t in found] == [
        "I was going to the café.",
        "Which one?",
        "The one at number 42",
        "never mind",
    ]


def test_a_name_holds_until_the_next(said):
    assert said("f.srt", srt("ANN: Hello.", "Come in.", "BEN: Thanks.\nANN: Sit.")) == [
        ("ANN", "Hello. Come in."),
        ("BEN", "Thanks."),
        ("ANN", "Sit."),
    ]


def test_where_every_cue_is_named_an_unnamed_one_is_nobodys(said):
    found = said("f.srt", srt("[SPEAKER_00]: One.", "[SPEAKER_00]: Two.", "Three."))
    assert found == [("SPEAKER_00", "One. Two."), (None, "Three.")]


def test_a_stray_colon_names_nobody(said):
    assert said("f.srt", srt("Stir well.", "Remember: no salt.")) == [
        (None, "Stir well."),
        (None, "Remember: no salt."),
    ]


def test_rolling_captions_are_said_once(said):
    shown = srt("so<00:00:01.500><c> we</c>", "so we", "so we\nleft<00:00:03.500><c> early</c>")
    assert said("f.vtt", "WEBVTT\n\n" + shown) == [(None, "so we left early")]


def test_a_damaged_timing_is_refused(said):
    with pytest.raises(InputError, match="line 6: cannot read this timing"):
        said("f.srt", srt("a") + "2\n00:00:02,000 -> 00:00:03,000\nb\n")


def test_a_header_alone_has_no_turns(said):
    with pytest.raises(NoTurnsError):
        said("f.vtt", "WEBVTT\n")
