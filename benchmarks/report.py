"""Printing a benchmark's figures."""

from uptake.evaluation import Report


def show(name: str, report: Report, *metrics: str) -> None:
    figures = ", ".join(f"{metric} {report.metrics[metric]:.4f}" for metric in metrics)
    print(f"{name}: {figures}", flush=True)
