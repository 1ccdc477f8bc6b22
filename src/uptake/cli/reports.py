"""An evaluation report as terminal tables."""

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from uptake.cli.terminal import printable
from uptake.evaluation.report import LOWER_IS_BETTER, Report


def print_report(report: Report, console: Console) -> None:
    """Print the counts and metrics, then the labels or slots and confusions if there are any."""
    counts = ", ".join(f"{name.replace('_', ' ')} {count:,}" for name, count in report.counts.items())
    console.print(Text.assemble((report.task.capitalize(), "bold"), ": ", counts))
    console.print(_metrics(report))
    if report.labels:
        console.print(_labels(report))
    if report.confusions:
        console.print(_confusions(report))


def _metrics(report: Report) -> Table:
    table = _table(_words("metric"), _figures("score"), _words("trivial baselines"))
    for metric, value in report.metrics.items():
        baselines = [
            f"{_rate(scores[metric])} {name}"
            for name, scores in report.baselines.items()
            if scores.get(metric) is not None
        ]
        name = f"{metric} (lower is better)" if metric in LOWER_IS_BETTER else metric
        table.add_row(Text(name), Text(_rate(value), "bold"), Text("\n".join(baselines), "dim"))
    return table


def _labels(report: Report) -> Table:
    headers = ["precision", "recall", "F1", "support"]
    if report.slots:
        headers += ["missed", "spurious", "wrong"]
    table = _table(_words("slot" if report.slots else "label"), *map(_figures, headers))
    if report.slots:  # eight columns have to fit in eighty
        table.padding = 0
    for name, scores in report.labels.items():
        rates = map(_rate, (scores.precision, scores.recall, scores.f1))
        counts = [scores.support]
        if errors := report.slots.get(name):
            counts += [errors.missed, errors.spurious, errors.wrong]
        table.add_row(_plain(name), *rates, *(f"{count:,}" for count in counts))
    return table


def _confusions(report: Report) -> Table:
    table = _table(_words("true label"), _words("taken for"), _figures("times"), _words("example"))
    for item in report.confusions:
        table.add_row(_plain(item.gold), _plain(item.predicted), f"{item.count:,}", _plain(item.example))
    return table


def _table(*columns: Column) -> Table:
    return Table(*columns, box=box.SIMPLE_HEAD)


def _words(header: str) -> Column:
    return Column(header, overflow="fold")  # labels often differ only at the end


def _figures(header: str) -> Column:
    return Column(header, justify="right", no_wrap=True)


def _rate(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}"


def _plain(text: str) -> Text:
    """The user's text, with nothing in it that rich or the terminal would act on."""
    return Text(printable(text))
