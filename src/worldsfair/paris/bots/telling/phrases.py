"""The things on a card, as phrases that fit into a sentence: "the black cat".

A caption is cut up by its small words, without a grammar. Where that is unsafe, the thing is left out.
"""

import re
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from worldsfair.core.decks import Card
from worldsfair.paris.bots.reading.themes import Thesaurus
from worldsfair.paris.bots.reading.words import Words, lower, plain

LONGEST_NAME = 4


class Phrases:
    def __init__(self, rules: Mapping[str, Any], words: Words, themes: Thesaurus) -> None:
        self._rules, self._words, self._themes = rules, words, themes
        self._articles = {word: the for the, listed in rules["articles"].items() for word in listed.split()}
        self._small = {*words.fillers, *plain(rules["links"]).split(), *map(plain, self._articles)}
        self._not_things = words.stems(rules["not_things"])
        # Where an article ends in an apostrophe, it is a word of its own.
        elided = "".join(f"{word[:-1]}['’]|" for word in self._articles if word.endswith("'"))
        self._token = re.compile(rf"{elided}[\w'’-]+|[^\w\s]", re.IGNORECASE)

    def things_on(self, card: Card, with_place: bool = False) -> list[str]:
        things = [self._rules["motif_article"] + motif.name for motif in card.motifs]
        place = self._in_caption(card.place) if with_place else []
        return list(dict.fromkeys([*(things or self._in_caption(card.caption)), *place]))

    def _is_small(self, word: str) -> bool:
        """Of a word with an apostrophe, the first part counts."""
        return plain(word).partition("'")[0] in self._small

    def _in_caption(self, caption: str) -> list[str]:
        words = self._token.findall(caption)
        cut = self._noun_first if self._rules["noun_first"] else self._noun_last
        things: list[str] = []
        for at, opener in enumerate(map(lower, words)):
            name, noun = cut(opener, words[at + 1 :]) if opener in self._articles else ([], "")
            # The first is the caption's subject. Later, an unknown word is as likely "the edge" as a thing,
            # and in some languages what looks like an article may be a pronoun before a verb.
            sure = not things and (at == 0 or not self._listed("pronouns", opener))
            if name and (sure or self._is_thing(noun)):
                things.append(self._with_article(opener, " ".join(name)))
        return things

    def _with_article(self, opener: str, name: str) -> str:
        article = self._articles[opener]
        elision = self._rules.get("elision")
        if elision and article in elision["of"] and re.match(elision["before"], plain(name)):
            article = elision["to"]
        return str(article + name)

    def _noun_first(self, opener: str, following: list[str]) -> tuple[list[str], str]:
        """As in French: a few adjectives may come before the noun, and few words after it are safe."""
        name = list(takewhile(lambda word: self._listed("adjectives", word), following))
        noun, second, third = [*following[len(name) :], ".", ".", "."][:3]
        if not self._is_name(noun) or self._is("no_noun", noun):
            return [], ""
        name.append(noun)
        if self._listed("joiners", second) and self._is_name(third) and third.islower():
            name += [second, third]
        elif self._listed("after_noun", second):
            name.append(second)
        return name, noun

    def _noun_last(self, opener: str, following: list[str]) -> tuple[list[str], str]:
        """As in English: the name runs up to a small word or a verb."""
        name: list[str] = []
        for word in following:
            if not (self._is_name(word) or (not name and self._listed("adjectives", word))):
                break
            if name and self._is_verb(word, name[-1], opener):
                break
            name.append(word)
        joined = any(self._listed("joiners", word) for word in following[len(name) : len(name) + 1])
        while len(name) > 1 and self._is("no_noun", name[-1]) and not self._is_thing(name[-1]):
            name.pop()
        if not 0 < len(name) <= LONGEST_NAME or self._listed("adjectives", name[-1]):
            return [], ""
        doubtful = joined or self._is("no_noun", name[-1])
        return ([], "") if doubtful and not self._is_thing(name[-1]) else (name, name[-1])

    def _is_verb(self, word: str, before: str, opener: str) -> bool:
        """As in "a cat sleeps", "the cats sleep" and "a cat sitting"."""
        if self._is("plural", before):
            return True
        if self._is("plural", word):
            unmarked = opener == self._articles[opener].strip()
            return self._listed("singular", opener) or (unmarked and not self._is_thing(word))
        root = self._words.stem(plain(word))
        return self._is_thing(before) and (root in self._not_things or self._is("participle", word))

    def _is_name(self, word: str) -> bool:
        return word[0].isalpha() and not self._is_small(word)

    def _is_thing(self, word: str) -> bool:
        root = self._words.stem(plain(word))
        return root in self._themes and root not in self._not_things

    def _is(self, pattern: str, word: str) -> bool:
        return word.islower() and bool(re.search(self._rules[pattern], lower(word)))

    def _listed(self, name: str, word: str) -> bool:
        return lower(word) in self._rules.get(name, "").split()
