import os
import platform
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median


def milliseconds(latencies: Sequence[float], share: float) -> str:
    return f"{sorted(latencies)[min(int(len(latencies) * share), len(latencies) - 1)] * 1000:.1f} ms"


def print_table(rows: Sequence[Sequence[object]]) -> None:
    """In Markdown. The first row is the heading."""
    for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]):
        print("|", " | ".join(map(str, row)), "|")


def print_machine(folder: Path) -> None:
    """With the time of a sync, since on a disk that only pretends to sync the figures mean less."""
    times = []
    with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
        for _ in range(50):
            began = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            times.append(time.perf_counter() - began)
    print(
        f"{os.cpu_count()} cores ({platform.machine()}), Python {platform.python_version()}, "
        f"{median(times) * 1000:.2f} ms to sync 4 kB, load average {os.getloadavg()[0]:.1f} at the start.\n"
    )
