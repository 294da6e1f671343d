"""The page's types come from the server's, so that the two cannot drift apart."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
RENAMED = {"paris/shapes.py": "beast", "bruxelles/shapes/view.py": "grid", "tables/state.py": "abandoned"}


@pytest.mark.long
def test_renaming_a_key_in_python_fails_the_page_s_type_check_where_it_is_used(tmp_path):
    package, web = tmp_path / "worldsfair", tmp_path / "web"
    shutil.copytree(ROOT / "src" / "worldsfair", package, ignore=shutil.ignore_patterns("client", "built"))
    shutil.copytree(ROOT / "web", web, ignore=shutil.ignore_patterns("node_modules", "coverage"))
    (web / "node_modules").symlink_to(ROOT / "web" / "node_modules")
    for path, key in RENAMED.items():
        source = (package / path).read_text(encoding="utf-8")
        (package / path).write_text(source.replace(f"    {key}: ", f"    {key}_renamed: "), encoding="utf-8")
    with (web / "openapi.json").open("w") as document:
        subprocess.run(
            [sys.executable, "-m", "worldsfair.server.app"], cwd=tmp_path, stdout=document, check=True
        )
    subprocess.run(["npm", "run", "types"], cwd=web, capture_output=True, check=True)

    checked = subprocess.run(["node_modules/.bin/tsc", "--noEmit"], cwd=web, capture_output=True, text=True)
    missing = re.findall(
        r"^src/((?:games/)?\w+)/.* Property '(\w+)' does not exist", checked.stdout, re.MULTILINE
    )
    assert {("games/paris", "beast"), ("games/bruxelles", "grid"), ("screens", "abandoned")} <= set(missing)
