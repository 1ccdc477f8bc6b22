"""An encoder that keeps its results on disk, so that a long run can be stopped and started again."""

import sqlite3
from collections.abc import Sequence

import numpy as np

from uptake.arrays import unit
from uptake.encoder import Encoder, Encoding
from uptake.encoder.encoding import MEAN
from uptake.storage import cache_folder


class CachedEncoder(Encoder):
    """Stores pools as 16-bit floats, and no token states: enough to train acts and topics on."""

    def __init__(self, name: str = "english"):
        super().__init__(name)
        self._store = sqlite3.connect(cache_folder() / f"corpus-{self.fingerprint}.sqlite", timeout=120)
        self._store.execute("PRAGMA journal_mode = WAL")
        self._store.execute("PRAGMA synchronous = OFF")
        self._store.execute("CREATE TABLE IF NOT EXISTS turns (text TEXT PRIMARY KEY, ids BLOB, pools BLOB)")

    def encode_many(self, texts: Sequence[str]) -> list[Encoding]:
        query = "SELECT ids, pools FROM turns WHERE text = ?"
        rows = {text: self._store.execute(query, (text,)).fetchone() for text in texts}
        fresh = super().encode_many([text for text, row in rows.items() if row is None])
        with self._store:
            for one in fresh:
                rows[one.text] = np.array(one.ids, np.int32).tobytes(), one.pools.astype(np.float16).tobytes()
                self._store.execute(
                    "INSERT OR IGNORE INTO turns VALUES (?, ?, ?)", (one.text, *rows[one.text])
                )
        return [self._restore(text, *rows[text]) for text in texts]

    def _restore(self, text: str, ids: bytes, pools: bytes) -> Encoding:
        table = np.frombuffer(pools, np.float16).reshape(3, 4, self.width).astype(np.float32)
        return Encoding(
            text, np.frombuffer(ids, np.int32).tolist(), table[:, :0], table, unit(table[-1, MEAN])
        )
