"""Compiles the kernel in place. The install runs it; after an edit, run this module."""

import os
import runpy
import shutil
import sys
import sysconfig
import tempfile
from importlib import import_module
from pathlib import Path

KERNEL = Path(__file__).parent
PACKAGE = "worldsfair.bruxelles.kernel"
MODULES = sorted(types.stem for types in KERNEL.glob("*.pxd"))

DIRECTIVES = {
    "language_level": 3,
    # The annotations are for mypy. C types come from the .pxd files, and those of locals are inferred.
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "auto_pickle": False,
}
# No fused multiply-add, so that every processor rounds alike.
FLAGS = (
    ["/O2"]
    if sys.platform == "win32"
    else ["-O3", "-g0", "-ffp-contract=off", "-fno-math-errno", "-fno-wrapv"]
)


def build_kernel() -> list[Path]:
    """Gives the compiled files. Without a C compiler there are none, and the kernel runs as Python."""
    targets = [KERNEL / (module + sysconfig.get_config_var("EXT_SUFFIX")) for module in MODULES]
    with tempfile.TemporaryDirectory() as folder:
        if error := _compiler_problem(Path(folder)):
            print(
                f"The Bruxelles kernel is not compiled, so its bots will be slower: {error}", file=sys.stderr
            )
            for target in targets:
                target.unlink(missing_ok=True)  # An old one would hide the newer Python.
            return []
        built = _compile(Path(folder))
        # Renamed into place, so that a running program never loads half a file.
        staged = [shutil.copy(built / target.name, f"{target}.new") for target in targets]
    for file, target in zip(staged, targets, strict=True):
        Path(file).replace(target)
    return targets


def _compiler_problem(folder: Path) -> str | None:
    """It builds an empty module, so that a missing compiler is told from a fault in the kernel."""
    setuptools, errors = import_module("setuptools"), import_module("setuptools.errors")
    source = folder / "probe.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    try:
        _build([setuptools.Extension("probe", [str(source)], extra_compile_args=FLAGS)], folder)
    except (errors.CCompilerError, errors.ExecError, errors.PlatformError, OSError) as error:
        return str(error)
    return None


def _compile(folder: Path) -> Path:
    setuptools, cython = import_module("setuptools"), import_module("Cython.Build")
    sources = folder.joinpath(*PACKAGE.split("."))
    sources.mkdir(parents=True)
    for package in (sources, sources.parent, sources.parent.parent):
        (package / "__init__.py").touch()
    for module in MODULES:
        for suffix in (".py", ".pxd"):
            shutil.copy(KERNEL / (module + suffix), sources)
    (sources / "codes.pxd").write_text(_constants())
    extensions = [
        setuptools.Extension(f"{PACKAGE}.{module}", [str(sources / f"{module}.py")], extra_compile_args=FLAGS)
        for module in MODULES
    ]
    translated = cython.cythonize(
        extensions, include_path=[str(folder)], compiler_directives=DIRECTIVES, quiet=True
    )
    _build(translated, folder)
    return sources


def _build(extensions: list[object], folder: Path) -> None:
    command = (
        import_module("setuptools").Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    )
    command.build_lib, command.build_temp = str(folder), str(folder / "objects")
    command.parallel = os.cpu_count()
    command.ensure_finalized()
    command.run()


def _constants() -> str:
    codes = runpy.run_path(str(KERNEL / "codes.py"))
    return "cdef enum:\n" + "".join(
        f"    {name} = {value}\n" for name, value in codes.items() if name.isupper()
    )


if __name__ == "__main__":
    sys.exit(0 if build_kernel() else 1)
