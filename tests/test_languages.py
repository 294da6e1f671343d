"""Every language has every text. docs/languages.md says how to add one."""

import ast
import json
import re
from collections import defaultdict
from pathlib import Path

import pytest
from pydantic import ValidationError

from tests.server_sentences import said_in, sentences
from worldsfair.games import GAMES
from worldsfair.server.errors import invalid
from worldsfair.server.http import schemas

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "web" / "src"
LOCALES = PAGE / "shared" / "locales"
OTHER_LANGUAGES = sorted(path.name for path in LOCALES.iterdir() if path.is_dir() and path.name != "en")
CATALOGUES = sorted(path.name for path in (LOCALES / "en").glob("*.json"))
PLURAL = re.compile(r"\.(zero|one|two|few|many|other)$")

PHRASES = {
    *("{0} (rule {1})", "the Stock Exchange", "City Hall", "the Park"),
    *("1 card", "{0} cards", "{0} to {1} cards", "{0} players need {1}", "{0} MB", "{0} kB"),
    *("Artworks", "Materials", "Houses", "Nobles", "bruxelles or paris", "bruxelles and paris"),
    *("There is no option {0}; {1}", "There is no edition value {0}; {1}"),
    *("In {0}, players", "Each of {0}", "its setup", "its deck", "event {0}"),
}
"""Parts that the server puts into its sentences, which the walk of its source cannot tell from other text."""
LONG = "x" * 10_000
BAD_TEXTS = {
    "name: It is empty.": (schemas.Sitting, {"invite": "i", "name": " "}),
    "name: String should have at most {0} characters.": (schemas.Sitting, {"invite": "i", "name": LONG}),
    "say: It is empty.": (schemas.Message, {"id": "i", "say": " "}),
    "say: String should have at most {0} characters.": (schemas.Message, {"id": "i", "say": LONG}),
    "move: String should have at most {0} characters.": (
        schemas.Move,
        {"id": "i", "version": 0, "move": LONG},
    ),
    "cards.{0}.caption: String should have at most {1} characters.": (
        schemas.NewDeck,
        {"name": "n", "cards": [{"picture": "p", "caption": LONG}]},
    ),
}
"""What pydantic says of the texts that a player types."""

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


@each_language
def test_every_sentence_of_the_server_s_has_its_template(language):
    texts = catalogue(language, "server.json")
    wanted = dict.fromkeys((*PHRASES, *BAD_TEXTS), "a part of a sentence") | sentences()
    assert_none(
        [f'{json.dumps(text)}: "",  ({where})' for text, where in wanted.items() if text not in texts],
        f"Add to {language}/server.json (or, if no player can see it, to TERMINAL_ONLY)",
    )
    assert_none(texts.keys() - wanted.keys(), f"Remove from {language}/server.json")
    for english, text in texts.items():
        # A field's path means nothing to a player, so its index may be left out.
        needed = placeholders(english.partition(": ")[2] if english in BAD_TEXTS else english)
        assert text.strip(), english
        assert needed <= placeholders(text) <= placeholders(english), english


@pytest.mark.parametrize("template", BAD_TEXTS)
def test_pydantic_still_words_its_refusals_as_the_templates_do(template):
    shape, body = BAD_TEXTS[template]
    with pytest.raises(ValidationError) as refused:
        shape.model_validate(body)
    assert re.sub(r"\d+", "#", invalid(refused.value.errors()).message) == re.sub(r"\{\d\}", "#", template)


def test_the_walk_finds_new_sentences_and_only_those():
    source = """
def deal(count):
    "A docstring is not said."
    log.error("Nor is a line of the log.")
    reasons = {"late": "It is too late."}
    raise Refusal("illegal", f"Only {count} of {total()} are left: {why}")
"""
    found = [text for text, _ in said_in(ast.parse(source))]
    assert found == ["It is too late.", "Only {0} of {1} are left: {2}"]
