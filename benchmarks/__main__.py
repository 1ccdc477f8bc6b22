import logging
from pathlib import Path

import click

from benchmarks import acts, intents, speed, state, state_speed, topics

RUNS = (
    *(intents.clinc150, intents.banking77, intents.smp2017),
    *(acts.swda, acts.mrda, acts.bundled_acts),
    *(
        state.multiwoz,
        state.multiwoz_trained,
        state.multiwoz_transfer,
        state.sgd,
        state.woz,
        state.behaviours,
    ),
    *(topics.bangor, topics.boundaries, speed.speed, state_speed.state_speed),
)
NAMED = {run.__name__.replace("_", "-"): run for run in RUNS}


@click.command()
@click.argument("names", nargs=-1, required=True, type=click.Choice(list(NAMED)))
@click.option("--data", required=True, envvar="UPTAKE_DATA", type=click.Path(exists=True, path_type=Path))
@click.option("--encoder", help="A preset other than the default.")
@click.option("--split", default="test", type=click.Choice(["test", "dev"]), help="Tune on dev only.")
def main(names: tuple[str, ...], data: Path, encoder: str | None, split: str) -> None:
    """Reproduce the figures in docs/benchmarks.md."""
    logging.getLogger("uptake").addHandler(logging.StreamHandler())
    logging.getLogger("uptake").setLevel(logging.INFO)
    for name in names:
        NAMED[name](data, encoder, split)


main()
