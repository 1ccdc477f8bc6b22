"""Uptake beside the peer, taking turns on the same cores, with CLINC150's 1,500 few-shot examples."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import uptake
from benchmarks import corpora, peer
from uptake.runtime import cores
from uptake.storage import cache_folder

_MESSAGE = "how do i say thank you in french"
_PEAK = "print(next(line.split()[1] for line in open('/proc/self/status') if line.startswith('VmHWM')))"


def _seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def _compare(name: str, pairs: list[tuple[float, float]], unit: str) -> None:
    ours, theirs = (median(side) for side in zip(*pairs, strict=True))
    print(f"{name}: Uptake {ours:.2f} {unit}, peer {theirs:.2f} {unit}, {theirs / ours:.2f}x", flush=True)


def _fresh_process(code: str, cache: Path) -> tuple[float, float]:
    """Seconds from starting Python to the first answer, and peak megabytes (Linux only)."""
    start = time.perf_counter()
    environment = {**os.environ, "UPTAKE_CACHE": str(cache)}
    done = subprocess.run(
        [sys.executable, "-c", f"{code}; {_PEAK}"], env=environment, check=True, capture_output=True
    )
    return time.perf_counter() - start, int(done.stdout) / 1024


def speed(data: Path, encoder: str | None, split: str) -> None:
    print(f"Cores: {cores()}")
    texts = [text for text, _ in corpora.clinc150(data, split)][::4]
    with tempfile.TemporaryDirectory() as scratch:
        table, saved, cache = (Path(scratch) / name for name in ("examples.tsv", "peer.pickle", "cache"))
        rows = [("text", "label"), *corpora.clinc150(data, "train_10")]
        table.write_text("".join(f"{text}\t{label}\n" for text, label in rows), "utf-8")
        nlu, intents = (
            uptake.load(table, encoder=encoder, tasks=tasks) for tasks in (uptake.loading.TASKS, ["intents"])
        )
        rival = peer.Peer(*peer.files(), cores())
        rival.load(table, saved)

        # In blocks, so that neither side runs on processor caches that the other has just emptied.
        for name, ours in (("One parse, all answers", nlu), ("One parse, intent alone", intents)):
            pairs: list[tuple[float, float]] = []
            for start in range(0, len(texts), 125):
                sides = []
                for side in (ours, rival):
                    time.sleep(0.1)  # lets the other side's threads stop spinning
                    sides.append([1000 * _seconds(side.parse, text) for text in texts[start : start + 125]])
                pairs += zip(*sides, strict=True)
            _compare(name, pairs, "ms")
        batches = [(_seconds(nlu.parse_many, texts), _seconds(rival.parse_many, texts)) for _ in range(3)]
        _compare(f"{len(texts):,} messages at once, all answers", batches, "s")

        cache.mkdir()
        (cache / "encoders").symlink_to(cache_folder() / "encoders")
        programs = (
            f"import uptake; uptake.load({str(table)!r}, encoder={encoder!r}).parse({_MESSAGE!r})",
            f"from benchmarks.peer import Path, Peer; p = Peer(*{peer.files()!r}, {cores()}); "
            f"p.load(Path({str(table)!r}), Path({str(saved)!r})); p.parse({_MESSAGE!r})",
        )
        for name, first in (("first fit", True), ("cached", False)):
            runs = []
            for _ in range(5):
                if first:
                    shutil.rmtree(cache / "intents", ignore_errors=True)
                    saved.unlink()
                runs.append([_fresh_process(program, cache) for program in programs])
            _compare(f"Start to first answer, {name}", [(ours[0], theirs[0]) for ours, theirs in runs], "s")
            _compare(f"Peak memory, {name}", [(ours[1], theirs[1]) for ours, theirs in runs], "MB")
