from datetime import datetime

import pytest

from uptake.conversation import Turn
from uptake.errors import UptakeWarning
from uptake.formats import read


def test_urls_clocks_and_asides_are_not_speakers(samples):
    assert read(samples / "plain.txt")[0].turns == [
        Turn("Shall we meet at 10:30?", "Zoë", start=3),
        Turn(
            "Yes. The map is at https://example.org/map and one more thing: bring cash.", "Dr. Lee", start=6
        ),
        Turn("Will do.", "Zoë", start=12),
    ]


@pytest.mark.parametrize(
    "written",
    [
        "Ann: hi\nBen: bye",
        "Ann:hi\n\n\n  \nBen : bye\n",
        "Ann：hi\nBen：bye\n",
        "**Ann:** hi\n**Ben**: bye\n",
        "Ann:\nhi\nBen:\nbye\n",
        "10:02 AM - Ann: hi\n10:03 AM - Ben: bye\n",
        "Ann (10:02): hi\nBen [10:03]: bye\n",
        "\x1b[32mAnn:\x1b[0m hi\nBen: bye\n",
    ],
)
def test_ways_to_write_a_speaker(turns, written):
    assert turns("f.txt", written) == [Turn("hi", "Ann"), Turn("bye", "Ben")]


@pytest.mark.parametrize(
    "written",
    [
        "Ann  0:03\nhi\n\nBen  1:10\nbye\n",
        "[Ann] 00:00:03\nhi\n\n[Ben] 00:01:10\nbye\n",
        "00:03\nAnn: hi\n01:10\nBen: bye\n",
        "[00:03 --> 00:05] Ann: hi\n[01:10 --> 01:11] Ben: bye\n",
    ],
)
def test_ways_to_write_a_time(turns, written):
    assert turns("f.txt", written) == [Turn("hi", "Ann", start=3), Turn("bye", "Ben", start=70)]


def test_dates_and_roles(turns):
    found = turns("f.txt", "2027-01-06 18:00 Customer: hi\n")
    assert found == [Turn("hi", "Customer", "user", datetime(2027, 1, 6, 18))]


def test_lines_that_only_look_like_a_new_turn(said):
    written = "Ann: pack\n  Tent: green\nNote: early\n10:30 suits me\nAnn: ok\n"
    assert said("f.txt", written) == [("Ann", "pack Tent: green Note: early 10:30 suits me"), ("Ann", "ok")]


def test_chinese(said):
    assert said("f.txt", "小王：你好\n在吗\n客服：在的\n") == [("小王", "你好在吗"), ("客服", "在的")]


def test_a_title_is_passed_over_with_a_warning(said):
    with pytest.warns(UptakeWarning, match="line 1: passed over"):
        assert said("f.txt", "Weekly call\nDate: today\n\nA: hi\nB: bye\n") == [("A", "hi"), ("B", "bye")]


def test_with_no_speakers_each_line_is_a_turn(said):
    assert said("f.txt", "hello\n\nWarning: low fuel\n") == [(None, "hello"), (None, "Warning: low fuel")]
