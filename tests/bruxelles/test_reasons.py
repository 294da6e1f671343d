"""Every figure and claim of every reason, checked without the coach's code.

It uses only a game's public face: columns and blocks are counted afresh from the grid, and figures are read
from real games, played out with every answer to the move's own questions.
"""

import itertools
import random
from collections import Counter
from functools import cached_property
from typing import get_args, get_type_hints

import pytest

from tests.core.playing import random_play
from worldsfair import new_game
from worldsfair.bruxelles import KIND
from worldsfair.bruxelles.coach import BruxellesCoach, wording
from worldsfair.bruxelles.coach.reasons import reasons_for
from worldsfair.bruxelles.forecast import forecast
from worldsfair.bruxelles.view import state_from

PILES = {"creation": "artworks", "supply": "materials", "influence": "nobles", "construction": "houses"}
EDITIONS = [
    None,
    None,
    {"tracks": {"architecture": [0, 1, 5, 5, 12], "nobility": [0, 2, 2, 3, 6], "prestige": [0, 2, 3, 7, 7]}},
    {"bonuses": {"architecture": "money", "nobility": "artworks", "prestige": "houses", "pardon": "nobles"}},
]


def after(game, move):
    game = game.copy()
    game.play((game.to_act() or ["chance"])[0], move)
    return game


def passed_out(game, rng):
    """The deals and the other answers are random, since no figure may depend on them."""
    game = game.copy()
    while game.resolve_chance(rng) or game.result() is None:
        [seat] = game.to_act()
        legal = game.legal_moves(seat)
        game.play(seat, "pass" if "pass" in legal else rng.choice(legal))
    return game


def answered(game, seat):
    """The game after each way of answering the rest of a turn."""
    view = game.peek_view(seat)
    if game.result() or view["agenda"][0]["step"] in ("turn", "stock") or view["players"][seat]["passed"]:
        yield game
    elif game.to_act() == [seat]:
        for move in game.legal_moves(seat):
            yield from answered(after(game, move), seat)
    else:
        first = game.legal_moves(game.to_act()[0])[0] if game.to_act() else game.chance_outcomes()[0][0]
        yield from answered(after(game, first), seat)


def margin(view, seat, spaces, weight):
    """Over the best rival, a neutral card among them. None without a card there."""
    totals = Counter()
    for card in filter(lambda card: isinstance(card, dict), map(view["grid"].get, spaces)):
        totals[card["seat"]] += weight(card)
    return totals.pop(seat) - max(totals.values(), default=0) if seat in totals else None


def can_build(player, more=0):
    return 2 * (len(player["materials"]) + more) > len(player["houses"])


class Check:
    """A method for each reason's key, which takes its values and says whether it is true."""

    def __init__(self, game, move):
        self.game, self.move, self.words, [self.seat] = game, move, move.split(), game.to_act()
        self.view, self.played, self.logged = game.view(None), after(game, move), len(game.peek_log(0))
        self.me, self.now = self.view["players"][self.seat], self.played.view(None)
        self.rivals = [p for p in self.view["players"] if p is not self.me and not p["passed"]]
        self.taken = self.view["grid"][self.words[1]] if self.words[0] == "place" else self.words[-1]
        self.next = self.played.legal_moves(self.seat)

    @cached_property
    def ends(self):
        rng = random.Random(0)
        return [passed_out(game, rng) for game in answered(self.played, self.seat)]

    def entries(self, game, *keys):
        return [
            e
            for e in game.peek_log(self.logged)
            if e["key"] in keys and e.get("seat", self.seat) == self.seat
        ]

    def always(self, key, field):
        """The one value that it has, however the questions are answered."""
        [value] = {self.entries(end, key)[0][field] for end in self.ends}
        return value

    def column(self, view, letter):
        return margin(view, self.seat, [letter + row for row in "1234"], lambda card: card["value"])

    def placed_in(self, letter, bonus, full):
        cards = [card for space, card in self.now["grid"].items() if space[0] == letter]
        is_full = all(isinstance(card, dict) for card in cards)
        return self.words[1][0] == letter and self.view["bonuses"][letter] == bonus and is_full == full

    def sharers(self, letter):
        [entry] = [e for e in self.entries(self.ends[0], "column")[:4] if e["column"] == letter]
        return entry["leaders"]

    def open_blocks(self):
        squares = [
            [letter + row for letter in pair for row in rows]
            for pair in ("ab", "bc", "cd")
            for rows in ("12", "23", "34")
        ]
        grid = self.now["grid"]
        return [
            margin(self.now, self.seat, square, lambda card: 1)
            for square in squares
            if self.words[1] in square
            and grid.keys() >= set(square)
            and any(isinstance(grid[s], str) for s in square)
        ]

    def takers(self):
        return [p for p in self.rivals if any(int(card[0]) <= p["bef"] for card in p["hand"])]

    def upkeep_if_hired(self, field):
        mine, hired = (
            sum(e[field] for e in c.entries(c.ends[0], "score_nobles"))
            for c in (self, Check(self.game, "hire"))
        )
        return hired - mine

    def takes_column(self, column, bonus):
        was = self.column(self.view, column) or 0
        return self.placed_in(column, bonus, False) and was <= 0 < self.column(self.now, column)

    def extends_column(self, column, bonus):
        return self.placed_in(column, bonus, False) and 0 < self.column(self.view, column) < self.column(
            self.now, column
        )

    def ties_column(self, column, bonus):
        return self.placed_in(column, bonus, False) and self.column(self.now, column) == 0

    def wins_column(self, column, bonus):
        return self.placed_in(column, bonus, True) and self.sharers(column) == [self.seat]

    def shares_column(self, column, bonus):
        return self.placed_in(column, bonus, True) and {self.seat} < set(self.sharers(column))

    def leads_column(self, column, bonus):
        return self.view["bonuses"][column] == bonus and self.column(self.view, column) > 0

    def level_in_column(self, column, bonus):
        return self.view["bonuses"][column] == bonus and self.column(self.view, column) == 0

    def final_bonus(self, column, vp):
        best = max(end.result()["scores"][self.seat] for end in self.ends)
        ends = [end for end in self.ends if end.result()["scores"][self.seat] == best]
        return any(
            (e["column"], e["vp"]) == (column, vp) for end in ends for e in self.entries(end, "score_bonuses")
        )

    def completes_arms(self, count, vp):
        def gains(end):
            arms = [e for e in self.entries(end, "arms") if self.words[1] in e["spaces"]]
            return [
                v for e in arms for seat, v in zip(e["leaders"], e["vp"], strict=True) if seat == self.seat
            ]

        return {(len(gains(end)), sum(gains(end))) for end in self.ends} == {(count, vp)}

    def leads_blocks(self, count):
        return count == sum(lead > 0 for lead in self.open_blocks())

    def ties_blocks(self, count):
        return count == self.open_blocks().count(0)

    def builds_house(self, vp):
        return (
            self.always("score_houses", "count") == len(self.me["houses"]) + 1
            and self.always("score_houses", "each") == vp
        )

    def builds_in_park(self, vp):
        return Check(self.played, "choose construction").builds_house(vp)

    def denies_house(self):
        return self.taken.startswith("house") and any(map(can_build, self.takers()))

    def denies_card(self, card):
        return card == self.taken and self.takers()

    def gained(self, kind, card):
        return Counter(self.now["players"][self.seat][kind]) - Counter(self.me[kind]) == {card: 1}

    def gains_materials(self, card):
        return self.gained("materials", card)

    def enables_house(self, card):
        return self.gained("materials", card) and can_build(self.me, 1) and not can_build(self.me)

    def keeps_materials(self, count):
        return count == len(self.me["materials"]) - len(self.words[1:])

    def gains_colour(self, card):
        return self.gained("artworks", card) and card not in self.me["artworks"]

    def gains_artwork(self, card):
        return self.gained("artworks", card) and card in self.me["artworks"]

    def sells_artwork(self, bef):
        return self.always("sell", "bef") == bef

    def keeps_colours(self):
        return set(self.now["players"][self.seat]["artworks"]) == set(self.me["artworks"])

    def exhibits(self, count):
        return count == sum(move.startswith("exhibit") for move in self.next)

    def shuts_out_colour(self, card):
        return card == self.taken and any(card in rival["artworks"] for rival in self.rivals)

    def goes_first(self):
        return all(
            next(e for e in end.peek_log(self.logged) if e["key"] == "round")["seat"] == self.seat
            for end in self.ends
        )

    def advances(self, track, value):
        me = self.now["players"][self.seat]
        return me[track] == value and me["markers"][track] == self.me["markers"][track] + 1

    def draws_two(self, action):
        game = self.played
        for _ in range(2):
            game = after(game, game.chance_outcomes()[0][0])
        return [KIND.editions.standard.pile_of[card] for card in game.view(None)["offer"]] == [
            PILES[action]
        ] * 2

    def frees_card(self):
        return self.next[0].startswith("free")

    def regains_card(self, card):
        return [e["card"] for e in self.entries(self.played, "free")] == [card]

    def gives_up_card(self, card):
        return [e["card"] for e in self.entries(self.played, "jail")] == [card]

    def can_hire(self, card):
        return (
            any(
                card in game.view(None)["players"][self.seat]["nobles"]
                for game in answered(self.played, self.seat)
            )
            and card not in self.me["nobles"]
        )

    def power_again(self, card):
        return self.gained("nobles", card) and self.view["round"] < 4

    def saves_upkeep(self, bef):
        return self.upkeep_if_hired("bef") == bef

    def saves_penalty(self, vp):
        return self.upkeep_if_hired("vp") == -vp

    def uses_nobles(self, count):
        return count == min(self.now["prompt"]["left"], sum(move.startswith("use") for move in self.next))

    def keeps_nobles(self, count):
        return count == sum(move.startswith("use") for move in self.game.legal_moves(self.seat))

    def free_action(self):
        return self.next[0].startswith("choose") and self.now["players"][self.seat]["bef"] == self.me["bef"]

    def avoids_prison(self):
        return not self.entries(passed_out(self.played, random.Random(0)), "jail")

    def raises_price(self, place, count):
        return self.view["brussels"][place]["takes"] + 1 == self.now["brussels"][place]["takes"] == count

    def gains_bef(self, bef):
        if self.move == "pass":
            return self.entries(self.played, "pass")[0]["bef"] == bef
        paid = int(self.words[3]) if self.words[0] == "place" else 0
        return self.now["players"][self.seat]["bef"] == self.me["bef"] - paid + bef

    def passes_first(self, bef):
        return self.gains_bef(bef) and not any(player["passed"] for player in self.view["players"])

    def costs_little(self, bef):
        prices = [
            int(move.split()[3]) for move in self.game.legal_moves(self.seat) if move.startswith("place")
        ]
        return bef == int(self.words[3]) == min(prices)

    def scores(self, vp):
        if self.taken == "expo":
            return self.always("score_expo", "vp") == vp
        return self.now["players"][self.seat]["vp"] == self.me["vp"] + vp

    def ends_on(self, vp):
        return vp == max(end.result()["scores"][self.seat] for end in self.ends)


def checked_keys(seeds):
    """At every position: the moves that the coach hints, and one at random, which it might have."""
    keys, coach = set(), BruxellesCoach(itertools.count().__next__)
    for seed in seeds:
        rng = random.Random(seed)
        for game in random_play(KIND.start(2 + seed % 3, None, EDITIONS[seed % 4]), seed):
            legal = [move for seat in game.to_act() for move in game.legal_moves(seat)]
            hinted = {hint["move"]: hint["reasons"] for hint in coach.hint(game.view(None), 2)}
            for move in dict.fromkeys([*hinted, *rng.sample(legal, min(len(legal), 1))]):
                check = Check(game, move)
                assert "{" not in wording.move_in_words(move, check.taken)
                # From a view, as the coach gets its positions, and with none left out for want of room.
                reasons = reasons_for(state_from(check.view), move, most=100)
                assert all(reason in reasons for reason in hinted.get(move, []))
                for reason in reasons:
                    values = {name: value for name, value in reason.items() if name != "key"}
                    assert getattr(check, reason["key"])(**values), (seed, game.moves_played, move, reason)
                    assert "{" not in wording.reason_in_words(reason)
                    keys.add(reason["key"])
    return keys


def test_every_reason_has_words_and_a_check():
    keys = {key for shape in get_args(KIND.reason_type) for key in get_args(get_type_hints(shape)["key"])}
    assert keys == set(wording.REASONS) <= set(dir(Check))


def test_reasons_agree_with_the_rules():
    assert len(checked_keys(range(4))) >= 30


@pytest.mark.long
@pytest.mark.parametrize("first", [0, 100])
def test_reasons_agree_with_the_rules_over_200_games(first):
    assert checked_keys(range(first, first + 100)) == set(wording.REASONS)


def test_the_scores_if_all_pass_are_those_of_a_game_in_which_they_do():
    for game in random_play(new_game("bruxelles", 3), 5):
        if game.to_act() and "pass" in game.legal_moves(game.to_act()[0]):
            before, end = game.view(None), passed_out(game, random.Random(0)).view(None)
            assert forecast(game._state)["sources"] == [player["sheet"] for player in end["players"]]
            assert game.view(None) == before
