"""First use of an encoder: fetch its published files and convert them into the cache."""

import json
import os
import shutil
import sys
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from tokenizers import Tokenizer

from uptake.arrays import Floats
from uptake.encoder.checkpoint import Checkpoint
from uptake.encoder.graph import Sample, encoder_graph, probe_graph
from uptake.encoder.scripts import scripts_of
from uptake.errors import ModelError
from uptake.runtime import open_graph

_FILES = ("config.json", "tokenizer.json", "model.safetensors")

# In all-MiniLM-L6-v2, [CLS] and [SEP] are much the same in every text. Not computing them saves a sixth
# of the time on a short message and costs no accuracy. That has not been measured for other encoders.
_FIXED_MARKS = ("d4a1c5b6d95392c9",)

# To find which channels run large and what the marks hold, which is much the same for any text.
# The bundled models were trained on what these give: change them, and those must be rebuilt.
_PROBES = (
    "Hello, how are you today?",
    "yeah",
    "Could you send me the report by 5pm on Friday, please?",
    "I went to the market with my sister and we bought two kilos of apples, but they weren't very good.",
    "no thanks",
    "what time is it",
    "The committee will publish its findings in March 2021 (see page 14)!",
    "um so i was like you know trying to fix the the printer",
)


def download(repository: str) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download  # slow to import, and a folder has no need of it

    print(f"Setting up {repository}. This happens once.", file=sys.stderr)
    try:
        paths = [hf_hub_download(repository, name) for name in _FILES]
    except Exception as error:  # the hub's own errors, its HTTP client's and the file system's
        reason = str(error).strip().partition("\n")[0]
        raise ModelError(
            f"could not download the encoder {repository} from Hugging Face ({reason}). Connect once, or "
            f"copy its {', '.join(_FILES)} into a folder and name that with --encoder or UPTAKE_ENCODER"
        ) from error
    return Path(paths[0]).parent


def convert(source: Path, target: Path) -> None:
    """Write the 8-bit graph, the embedding tables and the tokenizer into the new folder `target`."""
    if missing := [name for name in _FILES if not (source / name).is_file()]:
        raise ModelError(f"an encoder folder needs {', '.join(missing)}; copy the whole model", file=source)
    try:
        checkpoint = Checkpoint(source)
        fingerprint, words, positions = checkpoint.fingerprint(), checkpoint.words(), checkpoint.positions()
    except (KeyError, ValueError, SafetensorError) as error:
        raise ModelError(f"the encoder is damaged; copy it again ({error})", file=source) from error
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    tokenizer.no_padding()

    fixed_marks = fingerprint in _FIXED_MARKS
    ids = [tokenizer.encode(text).ids for text in _PROBES]
    samples = _sample(checkpoint, [words[one] + positions[: len(one)] for one in ids])

    target.mkdir()
    (target / "encoder.onnx").write_bytes(encoder_graph(checkpoint, samples, fixed_marks))
    np.save(target / "words.npy", words.astype(np.float16))
    np.save(target / "positions.npy", positions)
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    facts = {
        "fingerprint": fingerprint,
        "fixed_marks": fixed_marks,
        "marks": tokenizer.encode("").ids,
        "scripts": scripts_of(tokenizer.get_vocab()),
    }
    (target / "encoder.json").write_text(json.dumps(facts))


def _sample(checkpoint: Checkpoint, texts: list[Floats]) -> list[Sample]:
    probe = open_graph(probe_graph(checkpoint))
    runs = [probe.run(None, {"embedded": text[None]}) for text in texts]
    return [
        Sample(np.abs(np.hstack(inputs)[0]).max(0), np.mean([one[0, [0, -1]] for one in inputs], 0))
        for inputs in zip(*runs, strict=True)
    ]
