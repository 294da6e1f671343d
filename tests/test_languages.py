"""Every language has every text. docs/languages.md says how to add one."""

import json
import re
from collections import defaultdict
from pathlib import Path

import pytest

from worldsfair.games import GAMES

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "web" / "src"
LOCALES = PAGE / "shared" / "locales"
OTHER_LANGUAGES = sorted(path.name for path in LOCALES.iterdir() if path.is_dir() and path.name != "en")
CATALOGUES = sorted(path.name for path in (LOCALES / "en").glob("*.json"))
PLURAL = re.compile(r"\.(zero|one|two|few|many|other)$")

each_language = pytest.mark.parametrize("language", OTHER_LANGUAGES)


def catalogue(language, name):
    path = LOCALES / language / name
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def by_key(texts):
    """A text's plural forms under one key, since each language has its own."""
    forms = defaultdict(dict)
    for key, text in texts.items():
        forms[PLURAL.sub("", key)][key] = text
    return forms


def assert_none(problems, what):
    if problems:
        pytest.fail("\n".join([f"{what}:", *sorted(problems)]), pytrace=False)


@each_language
@pytest.mark.parametrize("name", CATALOGUES)
def test_a_catalogue_has_the_english_keys_and_placeholders(language, name):
    english, other = by_key(catalogue("en", name)), by_key(catalogue(language, name))
    assert_none(english.keys() - other.keys(), f"Add to {language}/{name}")
    assert_none(other.keys() - english.keys(), f"Remove from {language}/{name}")
    for key, forms in other.items():
        assert {key, f"{key}.other"} & forms.keys(), f"{key}.other is missing"
        wanted = placeholders(english[key].get(f"{key}.other") or english[key][key])
        for form, text in forms.items():
            # "One card" needs no figure, nor any other that English leaves out of that form.
            needed = placeholders(english[key][form]) if form in english[key] else wanted
            if form not in (key, f"{key}.other"):
                needed -= {"count"}
            assert text.strip(), form
            assert needed <= placeholders(text) <= wanted, form


def test_every_key_that_the_page_names_exists():
    known = {key for name in CATALOGUES for key in by_key(catalogue("en", name))}
    # Either t("key" or t(condition ? "key" : "key".
    call = re.compile(r'\bt\(\s*(?:"([^"]+)"|[^?`;]{1,80}?\?\s*"([^"]+)"\s*:\s*"([^"]+)")')
    named = {
        key
        for path in PAGE.rglob("*.ts*")
        for keys in call.findall(path.read_text(encoding="utf-8"))
        for key in keys
        if key
    }
    assert len(named) > 100
    assert_none(named - known, "Add to a catalogue in web/src/shared/locales/en")


@each_language
@pytest.mark.parametrize("game", GAMES)
def test_a_rule_page_has_every_rule_with_its_marks(language, game):
    def outline(page):
        _, *rules = re.split(r"^### ", page.read_text(encoding="utf-8"), flags=re.MULTILINE)
        return [
            (rule.split(".")[0], rule.count("**["), rule.count("\n|"), re.findall(r"\b[BP]\d+", rule))
            for rule in rules
        ]

    assert outline(ROOT / "docs" / language / f"{game}.md") == outline(ROOT / "docs" / f"{game}.md")
