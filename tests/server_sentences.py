"""Finds, in the Python source, the English that the server can send to the page."""

import ast
import itertools
import re
from pathlib import Path

import worldsfair

SOURCE = Path(worldsfair.__file__).parent
MODULES = (
    *("games.py", "core/*.py", "bruxelles/*.py", "paris/*.py", "paris/deck/photos.py"),
    *("tables/**/*.py", "server/**/*.py"),
)
DEFINITIONS = {"paris/deck/folder.py": "size_problem"}
"""The one function that reaches the page, in a module that otherwise does not."""
TERMINAL_ONLY = {
    *("core/bot.py", "core/own_bots.py", "core/text.py", "tables/verify.py"),
    *("tables/store/copies.py", "tables/store/database.py", "tables/store/formats.py"),
    *("core/editions.py:SLIPS", "core/editions.py:read_edition", "core/editions.py:_parse"),
    *("core/records.py:read_record", "games.py:_deck"),
}
"""Modules, or `module:name` for one definition."""
RELAYED = {"server/shapes.py", "tables/table.py"}
"""Elsewhere in tables/ and server/, an exception that is no Refusal is for whoever runs the server."""
SPEAKERS = {"Refusal", "IllegalMove", "BadRecord", "Rate"}
SILENT = re.compile(r"(log|logger|metrics)\.\w+|Field")
SENTENCE = re.compile(r".*[a-z]{2} .*[.?!](\{\d\})?", re.DOTALL)


def sentences() -> dict[str, str]:
    """Each template, such as "That is larger than {0}.", with where it is."""
    found = {}
    paths = {path for pattern in (*MODULES, *DEFINITIONS) for path in SOURCE.glob(pattern)}
    for path in sorted(paths):
        module = path.relative_to(SOURCE).as_posix()
        relays = module in RELAYED or not module.startswith(("tables/", "server/"))
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            name = ast.unparse(node.targets[0]) if isinstance(node, ast.Assign) else getattr(node, "name", "")
            if not {module, f"{module}:{name}"} & TERMINAL_ONLY and DEFINITIONS.get(module, name) == name:
                found |= {text: f"{module}:{line}" for text, line in said_in(node, relays)}
    return found


def said_in(node: ast.AST, relays: bool = True, spoken: bool = False):
    """Whatever reads as a sentence, and any phrase that is given straight to one of SPEAKERS."""
    called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_docstring or SILENT.fullmatch(called):
        return
    if not relays and isinstance(node, ast.Raise) and "Refusal" not in ast.unparse(node):
        return
    text = _template(node)
    if text is None:
        for child in ast.iter_child_nodes(node):
            yield from said_in(child, relays, called in SPEAKERS)
    elif SENTENCE.fullmatch(text) or (spoken and " " in text and re.search("[a-z]", text)):
        yield text, node.lineno


def _template(node: ast.AST) -> str | None:
    if isinstance(node, ast.JoinedStr):
        numbers = itertools.count()
        return "".join(
            part.value if isinstance(part, ast.Constant) else f"{{{next(numbers)}}}" for part in node.values
        )
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None
