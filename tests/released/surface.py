"""The public API as data: names, flags, routes, settings and metrics.

    python -m tests.released.surface > tests/released/RELEASE/surface.json

Run it once, on a release. The file of an older release is never made again.
"""

import dataclasses
import inspect
import json
import pkgutil
import re
import tempfile
from pathlib import Path

import typer

from tests.servers import Server

ROOT = Path(__file__).parents[2]
NAMES = {
    "worldsfair": "BadRecord Bot Game IllegalMove load make_bot new_game",
    "worldsfair.games": "kind_of",
    "worldsfair.client": "create_table join Seat Refused",
    "worldsfair.research.arena.plan": "Plan Played Forfeit",
    "worldsfair.research.arena.running": "play",
    "worldsfair.research.arena.standings": "standings Standing",
    "worldsfair.research.matches": "Match Outcome WinRate RandomBot play_game run win_rates interval",
    "worldsfair.research.pettingzoo": "env",
    "worldsfair.research.encoding.paris_observation": "THEMES",
}


def parameters(function):
    """Each as its name, its kind and whether it may be left out."""
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:
        return []
    return [[one.name, one.kind.name, one.default is not one.empty] for one in found]


def members(thing):
    names = {*dir(thing), *(field.name for field in fields_of(thing))} - {*dir(tuple), *dir(ValueError)}
    return {
        name: parameters(member) if is_method(member := getattr(thing, name, None)) else None
        for name in sorted(names)
        if not name.startswith("_")
    }


def is_method(member):
    return inspect.isroutine(member) and callable(member)


def fields_of(thing):
    return dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()


def described(thing):
    if inspect.isclass(thing):
        return {"call": parameters(thing), "members": members(thing)}
    return {"call": parameters(thing), "members": {}} if callable(thing) else {"value": list(thing)}


def names():
    return {
        f"{module}:{name}": described(pkgutil.resolve_name(f"{module}:{name}"))
        for module, listed in NAMES.items()
        for name in listed.split()
    }


def objects():
    """What the documented calls give, whose classes are private."""
    import worldsfair
    from worldsfair.games import kind_of

    return {
        "kind_of(bruxelles)": members(kind_of("bruxelles")),
        "kind_of(bruxelles).coach": members(kind_of("bruxelles").coach),
        "new_game(bruxelles)": members(worldsfair.new_game("bruxelles", 2)),
        "new_game(paris)": members(worldsfair.new_game("paris", 3)),
        "IllegalMove()": members(worldsfair.IllegalMove("Why.", "B1")),
    }


def commands(command=None, path="worldsfair"):
    from worldsfair.cli.app import app

    command = command or typer.main.get_command(app)
    found = {
        path: {
            "flags": sorted(flag for one in command.params for flag in one.opts if flag.startswith("-")),
            "needs": sum(one.required for one in command.params),
            "arguments": sum(not one.opts[0].startswith("-") for one in command.params),
        }
    }
    for name, inner in getattr(command, "commands", {}).items():
        found |= commands(inner, f"{path} {name}")
    return found


def properties(schema, document, path=""):
    """Every field below a schema, by its path, with whether it must be there."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return properties(document["components"]["schemas"][name], document, path)
    found = {}
    for inner in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), schema.get("items")):
        found |= properties(inner, document, path) if isinstance(inner, dict) and path.count(".") < 4 else {}
    for name, inner in schema.get("properties", {}).items():
        found[f"{path}.{name}"] = name in schema.get("required", ())
        found |= properties(inner, document, f"{path}.{name}")
    return found


def routes(server):
    document = server.http.get("/api/openapi.json").json()

    def fields(part):
        return properties(part.get("content", {}).get("application/json", {}).get("schema", {}), document)

    return {
        f"{method.upper()} {path}": {
            "query": sorted(one["name"] for one in route.get("parameters", ()) if one["in"] == "query"),
            "body": fields(route.get("requestBody", {})),
            "answers": {
                status: sorted(fields(answer))
                for status, answer in route["responses"].items()
                if status != "422"
            },
        }
        for path, methods in document["paths"].items()
        for method, route in methods.items()
    }


def metrics(server):
    return sorted(
        set(re.findall(r"^# TYPE (worldsfair_\w+)", server.http.get("/metrics").text, re.MULTILINE))
    )


def settings():
    return sorted(
        set(re.findall(r"WORLDSFAIR_[A-Z_]+", (ROOT / "docs/limits.md").read_text(encoding="utf-8")))
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder) as running:
        served = {"routes": routes(running), "metrics": metrics(running)}
    whole = {"names": names(), "objects": objects(), "commands": commands(), "settings": settings(), **served}
    lines = (
        f' "{part}": {{\n' + ",\n".join(f"  {json.dumps(k)}: {json.dumps(v)}" for k, v in of.items()) + "\n }"
        if isinstance(of, dict)
        else f' "{part}": {json.dumps(of)}'
        for part, of in whole.items()
    )
    print("{\n" + ",\n".join(lines) + "\n}")
