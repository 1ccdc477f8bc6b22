"""Saved models: a folder with a JSON manifest beside ONNX or safetensors files. Nothing is unpickled."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from safetensors import SafetensorError
from safetensors.numpy import load_file

from uptake.encoder import Encoder
from uptake.errors import ModelError
from uptake.storage import staged

FORMAT = 1
BUNDLED = Path(__file__).parent / "weights"
_MANIFEST = "manifest.json"
EXAMPLES = "examples.json"


@dataclass(frozen=True, slots=True)
class Manifest:
    task: str
    encoder: str  # as it was named in training
    fingerprint: str  # of the encoder's weights
    labels: list[str]
    settings: dict[str, Any]


@dataclass(frozen=True, slots=True)
class SavedModel:
    folder: Path
    manifest: Manifest

    def arrays(self, name: str) -> dict[str, Any]:
        try:
            return load_file(self.folder / name)
        except (OSError, SafetensorError) as error:
            raise ModelError(
                f"{name} is damaged; train the model again ({error})", file=self.folder
            ) from error

    def examples(self) -> list[tuple[str, str | None]]:
        """An intent model's texts, each with its intent or None."""
        try:
            return [(text, intent) for text, intent in json.loads((self.folder / EXAMPLES).read_bytes())]
        except (OSError, ValueError, TypeError) as error:
            raise ModelError(
                f"{EXAMPLES} is damaged; train the model again ({error})", file=self.folder
            ) from error

    def check(self, encoder: Encoder) -> None:
        if self.manifest.fingerprint != encoder.fingerprint:
            raise ModelError(
                f"this model was trained on the encoder {self.manifest.encoder} and cannot run on "
                f"{encoder.name}; use --encoder {self.manifest.encoder}, or train it again",
                file=self.folder,
            )


def open_model(folder: Path) -> SavedModel:
    file = folder / _MANIFEST
    if not file.is_file():
        raise ModelError(
            f"there is no {_MANIFEST} here; name a folder that `uptake train` wrote", file=folder
        )
    try:
        fields = json.loads(file.read_bytes())
        if (version := fields.pop("format")) > FORMAT:
            raise ModelError(f"this model has format {version} and needs a newer Uptake", file=folder)
        return SavedModel(folder, Manifest(**fields))
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise ModelError(f"the manifest is damaged; train the model again ({error})", file=file) from error


def bundled(task: str, encoder: Encoder) -> SavedModel | None:
    """The packaged model that was trained for this task on this very encoder."""
    models = (open_model(folder) for folder in sorted(BUNDLED.glob(f"*/{task}")))
    return next((model for model in models if model.manifest.fingerprint == encoder.fingerprint), None)


def check_target(folder: Path) -> None:
    """Saving replaces the whole folder, so it must hold nothing but an earlier model."""
    if not folder.exists():
        return
    if folder.is_dir():
        names = {path.name for path in folder.iterdir()}
        strangers = {
            name for name in names - {_MANIFEST, EXAMPLES} if not name.endswith((".onnx", ".safetensors"))
        }
        # Other programs' models have a manifest.json too.
        ours = _MANIFEST in names and b'"fingerprint"' in (folder / _MANIFEST).read_bytes()
        if not names or (ours and not strangers):
            return
    raise ModelError("this holds something other than a model; name a new or empty folder", file=folder)


@contextmanager
def saving(
    folder: Path, task: str, encoder: Encoder, labels: list[str], settings: Mapping[str, Any] | None = None
) -> Iterator[Path]:
    """Yield a folder to write the weights in. The model appears at `folder` whole or not at all."""
    check_target(folder)
    manifest = Manifest(task, encoder.name, encoder.fingerprint, labels, dict(settings or {}))
    with staged(folder) as stage:
        stage.mkdir()
        yield stage
        text = json.dumps({"format": FORMAT, **asdict(manifest)}, indent=1)
        (stage / _MANIFEST).write_text(text + "\n")
