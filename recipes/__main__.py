import importlib
import logging
from pathlib import Path

import click

from benchmarks.cached_encoder import CachedEncoder
from uptake.encoder import PRESETS
from uptake.models import BUNDLED

# The larger encoders take two and eight times as long over a turn, so they read less of the big corpora.
SHARES = {"english": 1.0, "multilingual": 0.5, "accurate": 0.25}


@click.command()
@click.argument("task", type=click.Choice(["acts", "boundaries", "topics", "intent-prior", "state"]))
@click.option("--data", required=True, envvar="UPTAKE_DATA", type=click.Path(exists=True, path_type=Path))
@click.option("--encoder", default="english", type=click.Choice(list(PRESETS)))
def main(task: str, data: Path, encoder: str) -> None:
    """Rebuild one bundled model in place. Topics use the boundary model, so build that first."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("uptake").setLevel(logging.INFO)
    recipe = importlib.import_module(f"recipes.{task.replace('-', '_')}")
    recipe.build(data, CachedEncoder(encoder), BUNDLED / encoder / task, SHARES[encoder])


main()
