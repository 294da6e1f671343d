"""Who plays whom, and that every line of every character can be used."""

import pytest

from tests.paris.positions import narration
from worldsfair.paris.bots.language import language
from worldsfair.paris.bots.telling.cast import CAST, character_of, script
from worldsfair.paris.bots.telling.speech import BLANK
from worldsfair.paris.deck.standard import standard_deck
from worldsfair.paris.languages import LANGUAGES
from worldsfair.tables.commands.opening import BOT_NAMES

every_script = pytest.mark.parametrize(
    ("name", "code"), [(name, code) for name in CAST for code in LANGUAGES]
)


def cast_of(names, players=4):
    game = narration(players)
    return [character_of(game.view(seat) | {"names": names}) for seat in range(players)]


def lines_in(table):
    if isinstance(table, str):
        return [table]
    return [
        line for part in (table.values() if isinstance(table, dict) else table) for line in lines_in(part)
    ]


def test_every_name_that_a_table_gives_a_bot_has_a_character():
    assert set(BOT_NAMES) == set(CAST)


def test_a_namesake_plays_its_character_and_a_stand_in_takes_a_free_one():
    assert cast_of(["Sam", "Zélie", None, "Odile"]) == ["Gaspard", "Zélie", "Léonie", "Odile"]


@pytest.mark.parametrize("names", [None, ["Odile"] * 6, list(CAST)[1:], [*list(CAST)[:5], "Sam"]])
def test_no_two_seats_have_one_character(names):
    assert len(set(cast_of(names, 6))) == 6


@every_script
def test_a_script_is_whole(name, code):
    own, model = script(name, code), script("Odile", "en")
    assert list(own["cards"]) == [str(number) for number in range(1, len(standard_deck().cards) + 1)]
    for table in ("remarks", "sights"):
        assert own[table].keys() == model[table].keys()
    for part, lines in own["remarks"].items():
        assert {frozenset(BLANK.findall(line)) for line in lines} == {
            frozenset(BLANK.findall(model["remarks"][part][0]))
        }, part
    assert all(BLANK.findall(line) == ["thing"] for line in own["sights"]["thing"])
    plain = [own["threads"], own["cards"], own["plans"], own["second_plans"], own["sights"]["blind"]]
    assert not any(map(BLANK.search, lines_in(plain)))


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_line_is_written_twice(code):
    parts = ("threads", "cards", "sights", "plans")
    lines = lines_in([script(name, code)[part] for name in CAST for part in parts])
    assert len(set(lines)) == len(lines)


@every_script
def test_every_plan_is_read_as_what_it_seeks(name, code):
    spoken, own = language(code), script(name, code)
    for theme, plans in own["plans"].items():
        for plan in plans:
            for other, [second] in own["second_plans"].items():
                parts = spoken.intentions.split(f"Zig. {plan} {second}")
                assert theme in spoken.themes.said(parts.intention), plan
                assert other in spoken.themes.said(parts.aside), second
                assert not spoken.themes.said(parts.shunned), plan


@every_script
def test_nothing_before_the_plan_is_read_as_part_of_it(name, code):
    spoken, own = language(code), script(name, code)
    plan = own["plans"]["water"][0]

    def wanted(text):
        return spoken.words.stems(spoken.intentions.split(text).intention)

    lines = lines_in([own["threads"], own["cards"], own["sights"]])
    assert [line for line in lines if wanted(f"{line} {plan}") != wanted(plan)] == []
