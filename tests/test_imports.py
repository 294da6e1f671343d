from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def test_no_module_imports_itself_through_others():
    """Imports inside a function, or only for types, count too."""
    graph = grimp.build_graph("worldsfair", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "worldsfair.bruxelles.state" in imports["worldsfair.bruxelles.steps"]
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(" is imported by ".join(error.args[1]), pytrace=False)
