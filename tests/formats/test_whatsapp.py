from datetime import datetime

import pytest

from uptake.conversation import Turn
from uptake.errors import UptakeWarning
from uptake.formats import read


def test_android(samples):
    assert read(samples / "whatsapp_android.txt")[0].turns == [
        Turn("Packing list:\ntent\n\nstove: the small one", "Zoë", time=datetime(2027, 1, 12, 12, 6)),
        Turn("Got both", "Ben", time=datetime(2027, 1, 13, 18, 30)),
    ]


def test_ios(samples):
    assert read(samples / "whatsapp_ios.txt")[0].turns == [
        Turn("Who has the tent?", "Zoë", time=datetime(2027, 1, 12, 12, 6, 10)),
        Turn("This one?", "+44 7700 900123", time=datetime(2027, 1, 13, 18, 30)),
    ]


@pytest.mark.parametrize(
    "stamp",
    [
        "16.01.27, 00:05 -",
        "16/1/27 12:05 a.\xa0m. -",
        "[1/16/27, 12:05:00\u202fAM]",
        "[2027/1/16 上午12:05:00]",
        "2027. 1. 16. 오전 12:05 -",
        "[16-01-2027 00.05.00]",
    ],
)
def test_locales(turns, stamp):
    written = f"{stamp} Ann: <Medien ausgeschlossen>\n{stamp} Ann: hi <3\n"
    assert turns("f.txt", written) == [Turn("hi <3", "Ann", time=datetime(2027, 1, 16, 0, 5))]


def test_a_caption_outlives_its_picture(said):
    assert said("f.txt", "16/01/2027, 09:00 - Ann: IMG-1.jpg (file attached)\nlook\n") == [("Ann", "look")]


def test_time_runs_forwards(turns):
    found = turns("f.txt", "11/03/2027, 09:00 - Ann: a\n02/04/2027, 09:00 - Ben: b\n")
    assert found[0].time == datetime(2027, 3, 11, 9)


def test_an_ambiguous_order_is_not_guessed(turns):
    written = "01/02/2027, 09:00 - Ann: a\n"
    with pytest.warns(UptakeWarning, match="date_order"):
        assert turns("f.txt", written) == [Turn("a", "Ann")]
    assert turns("f.txt", written, date_order="dmy")[0].time == datetime(2027, 2, 1, 9)
