import gzip
import io
import zipfile

import pytest

from uptake.errors import InputError, NoTurnsError, UptakeWarning
from uptake.formats import read, text


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["sgd.json", "multiwoz.tsv", "native.jsonl", "zoom.vtt", "whatsapp_ios.txt"])
def test_a_packed_file_reads_as_the_plain_one(samples, saved, tmp_path, name):
    content, plain = (samples / name).read_bytes(), read(samples / name)
    packed = saved(f"a/{name}.gz", gzip.compress(content))
    saved(f"b/{name}.zip", zipped({f"in/{name}": content, f"__MACOSX/in/._{name}": b"\0"}))
    assert read(packed) == read(tmp_path / "a") == read(tmp_path / "b") == plain
    with packed.open("rb") as raw, gzip.open(packed) as unpacked:
        assert read(raw) == read(unpacked) == plain


def test_a_zip_is_read_like_a_folder(saved):
    path = saved("all.zip", zipped({"b.txt": "Ben: hi", "a.txt": "Ann: hi", "c.json": "{", "d.png": ""}))
    errors = []
    with pytest.warns(UptakeWarning, match=r"passed over d\.png"):
        assert [one.id for one in read(path, on_error=errors.append)] == ["a", "b"]
    assert [error.file for error in errors] == [str(path / "c.json")]


def test_a_backup_in_a_folder_is_not_read_twice(saved, tmp_path):
    saved("a.txt", "Ann: hi")
    saved("backup.zip", zipped({"a.txt": "Ann: hi"}))
    with pytest.warns(UptakeWarning, match=r"passed over backup\.zip"):
        assert len(read(tmp_path)) == 1


def test_an_archive_with_nothing_to_read(saved):
    with pytest.raises(NoTurnsError, match="no conversations in this archive"):
        read(saved("photos.zip", zipped({"a.png": ""})))


@pytest.mark.parametrize("name", ["a.txt.gz", "a.zip"])
def test_an_archive_that_is_cut_short_or_too_large_is_refused(saved, monkeypatch, name):
    content = b"Ann: hi\n" * 1000
    data = gzip.compress(content) if name.endswith(".gz") else zipped({"a.txt": content})
    with pytest.raises(InputError, match="cannot be unpacked"):
        read(saved(name, data[:-12]))
    monkeypatch.setattr(text, "MAX_BYTES", 1000)
    with pytest.raises(InputError, match="larger than the limit"):
        read(saved(name, data))
