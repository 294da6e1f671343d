"""Runs a script against this worldsfair or an earlier one, so that both are measured in the same run."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from worldsfair.paris.deck.standard import BUILT

ROOT = Path(__file__).parents[2]
AGAINST = "a git ref, or the folder of a checkout, to measure as well"


@contextmanager
def sources(version: str | None) -> Iterator[Path]:
    """The `src` of a checkout or a git ref, with today's deck. With no version, our own."""
    if version is None:
        yield ROOT / "src"
        return
    with TemporaryDirectory() as folder:
        source = Path(folder, "src")
        if Path(version, "src").is_dir():
            shutil.copytree(Path(version, "src"), source)
        else:
            archive = Path(folder, "src.zip")
            subprocess.run(["git", "archive", "--output", archive, version, "src"], cwd=ROOT, check=True)
            shutil.unpack_archive(archive, folder)
        built = source / "worldsfair" / "paris" / "deck" / "built"
        built.mkdir(exist_ok=True)
        shutil.copy(BUILT / "deck.json", built)
        yield source


def run(
    script: str, source: Path, task: Mapping[str, object], python: str = sys.executable, **env: str
) -> Any:
    """The script is a module of this folder, which reads the task as JSON and prints its answer so."""
    done = subprocess.run(
        [python, "-m", f"bench.paris.{script}"],
        input=json.dumps(task).encode(),
        stdout=subprocess.PIPE,
        env=os.environ | env | {"PYTHONPATH": os.pathsep.join([str(source), str(ROOT)])},
        check=True,
    )
    return json.loads(done.stdout)
