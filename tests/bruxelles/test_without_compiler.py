"""The kernel as plain Python, as after an install where there is no C compiler."""

import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
import typing_extensions
from setuptools.errors import CompileError

from worldsfair.bruxelles.kernel.speed import SAID, is_compiled

ROOT = Path(__file__).parents[2]
WARNING = "without a C compiler"
GAME = """
import random, worldsfair
game, rng = worldsfair.new_game("bruxelles", 2), random.Random(1)
bots = [worldsfair.make_bot("bruxelles", level, seed=1, simulations=2) for level in ("hard", "easy")]
while game.resolve_chance(rng) or game.result() is None:
    [seat] = game.to_act()
    game.play(seat, bots[seat].choose(game.view(seat), game.legal_moves(seat)))
print(min(game.result()["scores"]) > 20)
"""


def python(source, *arguments):
    """Runs with the package in `source` and no other."""
    environment = {name: value for name, value in os.environ.items() if name != SAID}
    environment["PYTHONPATH"] = str(source)
    run = subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, env=environment, capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stdout + run.stderr
    return run


@pytest.fixture
def uncompiled(tmp_path):
    left_out = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "built")
    shutil.copytree(ROOT / "src" / "worldsfair", tmp_path / "worldsfair", ignore=left_out)
    return tmp_path


@pytest.mark.skipif(not shutil.which("cc"), reason="There is no C compiler.")
def test_the_install_compiled_the_kernel():
    assert is_compiled()


def test_bots_play_uncompiled_and_say_so_once(uncompiled):
    run = python(uncompiled, "-c", GAME)
    assert (run.stdout, run.stderr.count(WARNING)) == ("True\n", 1)


@pytest.mark.long
@pytest.mark.skipif(not shutil.which("cc"), reason="There is no C compiler.")
def test_a_compile_error_in_the_kernel_fails_the_build(uncompiled, monkeypatch):
    kernel = uncompiled / "worldsfair" / "bruxelles" / "kernel"
    for types in kernel.glob("*.pxd"):
        types.unlink()
    (kernel / "broken.py").touch()
    (kernel / "broken.pxd").write_text('cdef extern from "no_such_header.h":\n    pass\n')
    build = runpy.run_path(str(kernel / "build.py"))["build_kernel"]
    with pytest.raises(CompileError):
        build()
    monkeypatch.setenv("CC", str(uncompiled / "no-such-compiler"))
    assert build() == []


@pytest.mark.long
def test_the_kernel_passes_its_tests_uncompiled(uncompiled):
    """Here Python checks every index that C would not."""
    tests = [f"tests/bruxelles/{name}.py" for name in ("test_kernel", "test_kernel_bounds")]
    python(uncompiled, "-m", "pytest", "-p", "no:cacheprovider", "-m", "not long", *tests)


@pytest.mark.long
@pytest.mark.parametrize("compiler", [True, False])
def test_an_install_works_with_a_compiler_and_without(tmp_path, compiler):
    if compiler and not shutil.which("cc"):
        pytest.skip("There is no C compiler.")
    # As in a source distribution, the pages and the deck are there already, so Node is not needed.
    source = tmp_path / "source"
    shutil.copytree(ROOT / "src", source / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "hatch_build.py", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    (source / "PKG-INFO").write_text("Metadata-Version: 2.4\nName: worldsfair\nVersion: 0.1.0\n")
    for folder in ("server/client", "paris/deck/built"):
        (source / "src" / "worldsfair" / folder).mkdir(exist_ok=True)
    environment = os.environ | ({} if compiler else {"CC": str(tmp_path / "no-such-compiler")})
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=source, env=environment, check=True)
    [wheel] = tmp_path.glob("*.whl")
    assert wheel.name.endswith("py3-none-any.whl") != compiler
    with zipfile.ZipFile(wheel) as files:
        assert (
            any(name.endswith(sysconfig.get_config_var("EXT_SUFFIX")) for name in files.namelist())
            == compiler
        )
    python(tmp_path, "-m", "pip", "install", "--no-deps", "--no-index", "--target", tmp_path / "site", wheel)
    # The rules and these bots need no other package.
    shutil.copy(typing_extensions.__file__, tmp_path / "site")
    run = python(tmp_path / "site", "-S", "-c", GAME)
    assert (run.stdout, run.stderr.count(WARNING)) == ("True\n", 0 if compiler else 1)
