"""One story language, as its folder in paris/languages describes it."""

from collections.abc import Mapping
from functools import cache

from worldsfair.paris import languages
from worldsfair.paris.bots.reading.intentions import Intentions
from worldsfair.paris.bots.reading.notions import Notions
from worldsfair.paris.bots.reading.themes import Thesaurus
from worldsfair.paris.bots.reading.words import Words
from worldsfair.paris.bots.telling.phrases import Phrases
from worldsfair.paris.bots.telling.speech import Speech
from worldsfair.paris.shapes import ParisView


class Language:
    def __init__(self, code: str) -> None:
        rules = languages.read(code, "words")
        self.code = code
        self.words = Words(rules["words"])
        self.themes = Thesaurus(languages.read(code, "themes"), rules["words"]["directions"], self.words)
        self.notions = Notions(languages.read(code, "notions"), self.words)
        self.intentions = Intentions(rules["intentions"])
        self.phrases = Phrases(rules["things"], self.words, self.themes)
        self.speech = Speech(languages.read(code, "speech"))
        self.weights: Mapping[str, Mapping[str, float]] = languages.read(code, "weights")


@cache
def language(code: str) -> Language:
    return Language(code)


def language_of(view: ParisView) -> Language:
    return language(view.get("language") or languages.ENGLISH)
