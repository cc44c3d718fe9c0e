"""`/metrics`, as Prometheus reads it."""

from prometheus_client.openmetrics.parser import text_string_to_metric_families

from harness.client import Client


def metric(operator: Client, name: str, **labels: str) -> float:
    """The sum of the samples of `owlet_<name>` that have these labels."""
    text = operator.get("/metrics").body.decode()
    families = text_string_to_metric_families(text)  # type: ignore[no-untyped-call]
    samples = [it for family in families for it in family.samples if it.name == f"owlet_{name}"]
    assert samples or labels, f"no owlet_{name} in:\n{text}"
    return float(sum(it.value for it in samples if labels.items() <= it.labels.items()))
