"""Token states kept on disk, so that training runs the frozen encoder once for each text."""

import sqlite3
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from uptake.encoder import Encoder, Encoding
from uptake.errors import ModelError


class StoredEncoder(Encoder):
    """An encoder that remembers. States are kept in 8 bits: about a kilobyte a token."""

    def __init__(self, encoder: Encoder, folder: Path):
        super().__init__(encoder.name)
        folder.mkdir(parents=True, exist_ok=True)
        file = folder / f"states-{self.fingerprint}.sqlite"
        self._store = sqlite3.connect(file, timeout=600)
        try:
            self._store.executescript(
                "PRAGMA page_size = 32768; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS states (text BLOB PRIMARY KEY, scales BLOB, states BLOB)"
            )
        except sqlite3.DatabaseError as error:
            raise ModelError(f"the stored encodings are damaged; delete them ({error})", file=file) from error

    def prepare(self, texts: Iterable[str]) -> None:
        """Encode, on all cores, those texts that are not yet kept."""
        query = "SELECT 1 FROM states WHERE text = ?"
        new = [one for one in dict.fromkeys(texts) if not self._store.execute(query, [_key(one)]).fetchone()]
        rows = []
        for encoding in self.stream(new):
            rows.append(_row(encoding))
            if len(rows) == 512:
                self._keep(rows)
                rows = []
        self._keep(rows)

    def encode(self, text: str) -> Encoding:
        row = self._store.execute("SELECT * FROM states WHERE text = ?", [_key(text)]).fetchone()
        if row is None:
            row = _row(self._encode(self._narrow, text))
            self._keep([row])
        scales = np.frombuffer(row[1], np.float32).reshape(3, -1, 1)
        return self.restored(text, np.frombuffer(row[2], np.int8).reshape(3, -1, self.width) * scales)

    def close(self) -> None:
        self._store.close()

    def _keep(self, rows: list[tuple[bytes, bytes, bytes]]) -> None:
        with self._store:
            self._store.executemany("INSERT OR IGNORE INTO states VALUES (?, ?, ?)", rows)


def _key(text: str) -> bytes:
    return text.encode(errors="replace")


def _row(encoding: Encoding) -> tuple[bytes, bytes, bytes]:
    scales = np.abs(encoding.states).max(2, keepdims=True) / 127
    return _key(encoding.text), scales.tobytes(), np.rint(encoding.states / scales).astype(np.int8).tobytes()
