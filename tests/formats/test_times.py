from datetime import UTC, datetime

import pytest

from uptake.errors import UptakeWarning

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def times(turns):
    def read(*written, **options):
        table = "time\ttext\n" + "".join(f"{stamp}\thi\n" for stamp in written)
        return [turn.time for turn in turns("f.tsv", table, **options)]

    return read


@pytest.mark.parametrize(
    "written",
    [
        "2027-01-16T18:00",
        "2027/1/16 下午6:00",
        "16.01.2027 18.00",
        "1/16/27, 6:00 p. m.",
        "16 Jan 2027 18:00",
        "Saturday, January 16, 2027 at 6pm",
        "46403.75",
    ],
)
def test_spellings_of_one_moment(times, written):
    assert times(written) == [datetime(2027, 1, 16, 18)]


@pytest.mark.parametrize(
    "written", ["2027-01-16T20:00:00.000+02:00", "2027-01-16 20:00 GMT+2", "1800122400", "1800122400000"]
)
def test_zones_are_kept(times, written):
    assert times(written) == [datetime(2027, 1, 16, 18, tzinfo=UTC)]


def test_one_date_settles_the_order_for_the_file(times):
    assert times("01/02/2027", "13/02/2027")[0] == datetime(2027, 2, 1)
    assert times("01/02/2027", "02/13/2027")[0] == datetime(2027, 1, 2)


def test_an_ambiguous_date_is_not_guessed(times):
    with pytest.warns(UptakeWarning, match="01/02/2027 could be.*date_order"):
        assert times("01/02/2027", "02/02/2027") == [None, datetime(2027, 2, 2)]
    assert times("01/02/2027", date_order="mdy") == [datetime(2027, 1, 2)]


@pytest.mark.parametrize("written", ["soon", "Jan 16", "2027-02-30", "2027-01-16 25:00"])
def test_an_unreadable_time_is_reported(times, written):
    with pytest.warns(UptakeWarning, match=f"line 2: cannot read the time '{written}'"):
        assert times(written) == [None]
