import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from uptake.errors import InputError, UptakeWarning
from uptake.formats import text

writing = st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff"))


@settings(derandomize=True)
@given(writing, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
@example("A: £5", "utf-8")
@example("Ã© 한\n", "utf-8")
def test_unicode_is_never_misread(written, encoding):
    assert text.decode(written.encode(encoding), "f") == written


def test_windows_1252_is_read_with_a_warning():
    with pytest.warns(UptakeWarning, match="f.csv: not UTF-8"):
        assert text.decode("Zoë: it’s €5, sí\r\n".encode("cp1252"), "f.csv") == "Zoë: it’s €5, sí\n"


def test_lines_are_counted_as_an_editor_does():
    assert list(text.lines(text.decode("a\u2028b\r\n\rc".encode(), "f"))) == [
        (1, "a\u2028b"),
        (2, ""),
        (3, "c"),
    ]


@pytest.mark.parametrize(("data", "cause"), [(b"\x89PNG\0\0", "not text"), (b"\xff\xfea\0b", "cut short")])
def test_what_is_not_text_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        text.decode(data, "f")


def test_a_file_over_the_limit_is_refused(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(text.MAX_BYTES + 1)
    with pytest.raises(InputError, match="limit of 512 MB"):
        text.read_text(tmp_path / "big")
