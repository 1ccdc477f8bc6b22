"""Write a corpus as files that the `uptake` command reads.

python -m benchmarks.convert clinc150 --data DIR -o OUT
"""

import shutil
from collections.abc import Iterator
from pathlib import Path

import click
import yaml

from benchmarks import corpora
from benchmarks.corpora.intents import Rows
from benchmarks.corpora.state import FEW
from uptake.conversation import Conversation, Turn
from uptake.errors import UptakeError
from uptake.formats import native

# The splits of each corpus. One with none is written as all.jsonl.
CONVERSATIONS = {
    **dict.fromkeys(("ami", "dailydialog", "mrda", "qmsum", "swda", "tiage"), ("train", "dev", "test")),
    **dict.fromkeys(("multiwoz", "sgd"), ("train", "dev")),
    **dict.fromkeys(("bangor_topics", "cabnc_topics", "dialseg711"), ()),
    "superdialseg": ("dev", "test"),
}
INTENTS = {
    "banking77": ("train", "train_5", "train_10", "valid", "test"),
    "clinc150": ("train", "train_5", "train_10", "dev", "test"),
    "smp2017": ("train", "dev"),
    "snips": ("train", "dev", "test"),
}


def convert(corpus: str, data: Path, out: Path) -> Iterator[Path]:
    """Write the corpus into the folder `out`, giving each file's path once it is there."""
    load = getattr(corpora, corpus)
    out.mkdir(parents=True, exist_ok=True)
    if corpus == "multiwoz_states":
        yield from _multiwoz_states(data, out)
        return
    if corpus in CONVERSATIONS:
        for split in CONVERSATIONS[corpus] or ("all",):
            conversations = load(data) if split == "all" else load(data, split)
            yield _write_conversations(conversations, out / f"{split}.jsonl")
        return
    language = "zh" if corpus == "smp2017" else "en"
    for split in INTENTS[corpus]:
        rows = load(data, split)
        messages = [
            Conversation(f"{split}-{i}", [Turn(text, role="user", labels={"intent": intent})])
            for i, (text, intent) in enumerate(rows)
        ]
        yield _write_conversations(messages, out / f"{split}.jsonl")
        if split.startswith("train"):
            yield _write_schema({"language": language, **_examples(rows)}, out / f"{split}.yml")
        if split == "train":
            names = list(_examples(rows)["intents"])
            yield _write_schema({"language": language, "intents": names}, out / "names.yml")


def _multiwoz_states(data: Path, out: Path) -> Iterator[Path]:
    """The other state corpora need no converting, but the 2.4 labels and the samples are pieced together."""
    for split in ("train", "dev", "test"):
        yield _write_conversations(corpora.multiwoz_states(data, split)[1], out / f"{split}.jsonl")
    for split in ("dev", "test"):
        yield _write_conversations(corpora.multiwoz_states(data, split, "2.4")[1], out / f"{split}_2.4.jsonl")
    for name in FEW:
        yield _write_conversations(corpora.multiwoz_few(data, name), out / f"train_{name}.jsonl")
    yield shutil.copyfile(data / "multiwoz/schema.yml", out / "schema.yml")


def _examples(rows: Rows) -> dict:
    intents: dict[str, dict[str, list[str]]] = {}
    for text, intent in rows:
        if intent is not None:
            intents.setdefault(intent, {"examples": []})["examples"].append(text)
    outsiders = [text for text, intent in rows if intent is None]
    return {"intents": intents} | ({"out_of_scope": outsiders} if outsiders else {})


def _write_conversations(conversations: list[Conversation], path: Path) -> Path:
    native.write(conversations, path)
    return path


def _write_schema(schema: dict, path: Path) -> Path:
    path.write_text(yaml.safe_dump(schema, allow_unicode=True, sort_keys=False, width=10_000), "utf-8")
    return path


@click.command()
@click.argument("corpus", type=click.Choice(sorted([*CONVERSATIONS, *INTENTS, "multiwoz_states"])))
@click.option(
    "--data",
    required=True,
    envvar="UPTAKE_DATA",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder that holds the corpora. [default: $UPTAKE_DATA]",
)
@click.option("-o", "--out", required=True, type=click.Path(file_okay=False, path_type=Path))
def main(corpus: str, data: Path, out: Path) -> None:
    """Write each split as JSON Lines. Intent corpora also get a schema for each training split,
    and names.yml, which has no examples."""
    try:
        for path in convert(corpus, data, out):
            click.echo(path)
    except (OSError, UptakeError) as error:
        raise click.UsageError(f"{error}. Check that --data holds {corpus} and --out is writable.") from None


if __name__ == "__main__":
    main()
