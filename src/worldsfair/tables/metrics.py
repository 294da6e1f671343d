"""What a server counts, for Prometheus. No label ever holds a table's id, a name or an address."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


def counter(name: str, meaning: str, *labels: str) -> Counter:
    return Counter(name, meaning, labels, namespace="worldsfair", registry=REGISTRY)


def gauge(name: str, meaning: str) -> Gauge:
    return Gauge(name, meaning, namespace="worldsfair", registry=REGISTRY)


def timer(name: str, meaning: str) -> Histogram:
    return Histogram(name, meaning, namespace="worldsfair", registry=REGISTRY, buckets=SECONDS)
