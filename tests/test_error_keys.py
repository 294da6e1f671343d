"""Every sentence that the server can send has a key, and every key its text in each language."""

import ast
import json
import re
from collections import defaultdict
from pathlib import Path
from string import Formatter

import pytest

import worldsfair
from tests.servers import refusal

SOURCE = Path(worldsfair.__file__).parent
LOCALES = Path(__file__).parents[1] / "web" / "src" / "shared" / "locales"
OTHER_LANGUAGES = sorted(path.name for path in LOCALES.iterdir() if path.is_dir() and path.name != "en")
PLURAL = re.compile(r"\.(zero|one|two|few|many|other)$")


def messages_in(source):
    """Each `Message(key, template, **values)` as its key, its template and the names of its values."""
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and ast.unparse(call.func) == "Message" and len(call.args) == 2:
            key, template = map(ast.literal_eval, call.args)
            yield key, template, {value.arg for value in call.keywords}


def all_messages():
    found = defaultdict(list)
    for path in SOURCE.rglob("*.py"):
        for key, template, values in messages_in(path.read_text(encoding="utf-8")):
            found[key].append((template, values))
    return found


def translations(language):
    texts = defaultdict(list)
    for path in (LOCALES / language).glob("errors.*.json"):
        for key, text in json.loads(path.read_text(encoding="utf-8")).items():
            texts[PLURAL.sub("", key)].append(text)
    return texts


def faults(messages, texts):
    yield from (f"No translation for {key}" for key in messages.keys() - texts.keys())
    yield from (f"No message has the key {key}" for key in texts.keys() - messages.keys())
    for key in messages.keys() & texts.keys():
        for text in texts[key]:
            named = set(re.findall(r"\{(\w+)\}", text))
            if not text.strip() or any(
                None not in values and not named <= values for _, values in messages[key]
            ):
                yield f"The translation of {key} is empty, or names a value that is not sent"


@pytest.fixture(scope="module")
def messages():
    return all_messages()


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_every_key_is_translated(messages, language):
    assert len(messages) > 150
    assert sorted(faults(messages, translations(language))) == []


def test_a_key_without_a_translation_is_found():
    source = 'raise Refusal("full", Message("too_late", "It is {hour} already.", hour=9))'
    messages = {key: [(template, values)] for key, template, values in messages_in(source)}
    assert list(faults(messages, {})) == ["No translation for too_late"]
    assert "not sent" in next(faults(messages, {"too_late": ["Il est déjà {heure}."]}))
    assert not list(faults(messages, {"too_late": ["Il est déjà {hour} h."]}))


def test_a_key_names_one_cause_and_its_template_has_its_values(messages):
    for key, uses in messages.items():
        assert len({template for template, _ in uses}) == 1, key
        for template, values in uses:
            assert (
                None in values or {name for _, name, _, _ in Formatter().parse(template) if name} <= values
            ), key


def test_an_error_carries_its_key_and_values_beside_its_code_and_message(server):
    table = server.table("bruxelles", ["open"] * 2, options={"first": 0})
    answer = table.move(1, "pass")
    error = answer.json()["error"]
    assert refusal(answer) == (409, "illegal") and error["key"] != "other"
    assert error["message"] == f"It is not your turn. (rule {error['values']['rule']})"
    assert table.say(0, "x" * 501).json()["error"]["values"] == {"field": "say", "most": 500}
    assert server.http.post("/api/tables", content=b" " * 64_001).json()["error"] == {
        "code": "too_large",
        "key": "body_too_large",
        "message": "That is larger than 64 kB.",
        "values": {"amount": {"key": "kilobytes", "message": "64 kB", "values": {"size": 64}}},
    }
    assert server.http.get("/api/nothing").json()["error"]["key"] == "http_status"
