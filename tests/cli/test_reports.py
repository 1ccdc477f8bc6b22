from io import StringIO

from rich.console import Console

from uptake.cli.reports import print_report
from uptake.evaluation import Confusion, LabelScores, Report, SlotErrors


def printed(report, width=100):
    console = Console(file=StringIO(), width=width, color_system=None)
    print_report(report, console)
    return [" ".join(line.split()) for line in console.file.getvalue().split("\n")]


def test_each_metric_sits_beside_its_baselines():
    metrics = {"pk": 0.25, "boundary_precision": None}
    lines = printed(Report("topics", metrics, {"turns": 1200}, {"no boundaries": metrics | {"pk": 0.4}}))
    assert lines[0] == "Topics: turns 1,200"
    assert "pk (lower is better) 0.250 0.400 no boundaries" in lines
    assert "boundary_precision -" in lines
    assert not any("support" in line for line in lines)


def test_the_users_text_stays_text():
    labels = {"[/bold]": LabelScores(None, 0.0, 0.0, 3)}
    confusion = Confusion("[/bold]", ":smile:", 3, "one\ntwo\x1b[2J\u202e[red]three")
    lines = printed(Report("acts", {}, {}, {}, labels, (confusion,)))
    assert "[/bold] - 0.000 0.000 3" in lines
    assert "[/bold] :smile: 3 one two [2J [red]three" in lines


def test_each_slots_errors_fit_an_ordinary_terminal():
    slot = "restaurant.booking_time"
    labels, slots = {slot: LabelScores(0.5, 0.25, 0.333, 1200)}, {slot: SlotErrors(800, 200, 100)}
    lines = printed(Report("state", {}, {}, {}, labels, slots=slots), width=80)
    assert "slot precision recall F1 support missed spurious wrong" in lines
    assert f"{slot} 0.500 0.250 0.333 1,200 800 200 100" in lines
