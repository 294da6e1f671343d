"""The coach's English, for the terminal. The page translates the same keys itself."""

from collections.abc import Sequence

from worldsfair.bruxelles.shapes.lessons import BruxellesFinding
from worldsfair.bruxelles.shapes.reasons import BruxellesReason

# A pair is the singular and the plural, by `count`.
REASONS: dict[str, str | tuple[str, str]] = {
    "takes_column": "takes the lead in column {column} ({bonus})",
    "ties_column": "draws level in column {column} ({bonus})",
    "extends_column": "widens the lead in column {column} ({bonus})",
    "wins_column": "fills column {column} and wins it ({bonus})",
    "shares_column": "fills column {column} and shares its Bonus ({bonus})",
    "leads_column": "already leads column {column} ({bonus})",
    "level_in_column": "is already level for the lead in column {column} ({bonus})",
    "final_bonus": "column {column} would pay {vp} VP at the end, as things stand",
    "completes_arms": ("completes a coat of arms for {vp} VP", "completes {count} coats of arms for {vp} VP"),
    "leads_blocks": ("leads an unfinished coat of arms", "leads {count} unfinished coats of arms"),
    "ties_blocks": ("is level on an unfinished coat of arms", "is level on {count} unfinished coats of arms"),
    "builds_house": "builds a House, worth {vp} VP at the end, as things stand",
    "denies_house": "takes a House that a rival could build",
    "denies_card": "takes {card} before a rival can",
    "gains_materials": "stocks up on {card}",
    "enables_house": "gains {card}, enough for the next House",
    "keeps_materials": ("keeps a Material card", "keeps {count} Material cards"),
    "gains_colour": "gains a new colour: {card}",
    "gains_artwork": "gains {card} to sell",
    "sells_artwork": "sells an Artwork for {bef} BEF",
    "keeps_colours": "keeps every colour of Artwork",
    "exhibits": (
        "opens an Exhibition with a colour to show",
        "opens an Exhibition with {count} colours to show",
    ),
    "shuts_out_colour": "shows {card} before a rival can",
    "goes_first": "plays first in the next round",
    "advances": "moves {track} up to {value}",
    "draws_two": "draws two {action} and keeps one",
    "frees_card": "frees a card from prison",
    "regains_card": "gets the {card} card back",
    "gives_up_card": "gives up the {card} card",
    "can_hire": "can then hire {card}",
    "power_again": "can use {card} again at City Hall",
    "saves_upkeep": "saves {bef} BEF at the end",
    "saves_penalty": "saves the {vp} VP that he would cost unpaid, as things stand",
    "uses_nobles": ("uses a Noble", "uses {count} Nobles"),
    "keeps_nobles": ("leaves a Noble untapped", "leaves {count} Nobles untapped"),
    "builds_in_park": "can build a House for no money, worth {vp} VP at the end, as things stand",
    "free_action": "takes an action for no money",
    "avoids_prison": "stays clear of prison for now",
    "raises_price": "makes the next visit to {place} take {count} cards",
    "gains_bef": "gains {bef} BEF",
    "passes_first": "passes first, for {bef} BEF",
    "costs_little": "costs only {bef} BEF",
    "scores": "scores {vp} VP",
    "ends_on": "ends the game on {vp} VP, if everyone passes from here on",
}

FINDINGS = {
    "lost_on": "Finished {gap} VP behind {rival}, most of all on {source}: {own} VP against {theirs}.",
    "won_on": "Finished {gap} VP ahead of {rival}, most of all on {source}: {own} VP against {theirs}.",
    "level": "Finished level with {rival}, on {vp} VP.",
    "overpaid": "Paid too much for the right card {count} times, for about {vp} VP.",
    "underpaid": "Bid too little on the right card {count} times, for about {vp} VP.",
    "passed_early": "Passed too soon {count} times, for about {vp} VP.",
    "went_to_brussels": "Went to Brussels {count} times when an Action card was better, for about {vp} VP.",
    "stayed_out_of_brussels": "Took a card {count} times when Brussels was better, for about {vp} VP.",
    "overlooked": "Left one of the {pile} {count} times when it was the better card, for about {vp} VP.",
    "unpaid_nobles": "Could not pay for {count} of the Nobles at the end, which cost {vp} VP.",
    "houses": "Houses built: {count}, against {theirs} for {rival}.",
    "imprisoned": "Lost {count} cards to prison, against {theirs} for {rival}.",
    "columns": "Columns won or shared: {count}, against {theirs} for {rival}.",
}

SOURCES = {
    "building": "building Houses",
    "exhibitions": "Exhibitions",
    "arms": "coats of arms",
    "nobles": "unpaid Nobles",
    "houses": "Houses",
    "materials": "Materials left",
    "expo": "the Expo card",
    "bonuses": "the final Bonuses",
}

MOVES = {
    "place": "take {card} on {0} with the {1} card, paying {2} BEF",
    "visit": "visit {0} with {rest}",
    "pass": "pass",
    "sell": "sell {0}",
    "build": "pay for {card} with {all}",
    "hire": "hire {card}",
    "dismiss": "dismiss {card}",
    "exhibit": "exhibit {0}",
    "keep": "keep {0}",
    "free": "free the {0} card",
    "jail": "send the {0} card to prison",
    "use": "use {0}",
    "done": "leave City Hall",
    "choose": "draw two {0}",
    "choose sale": "sell an Artwork",
    "skip": "do nothing in the Park",
}

UNNAMED = {"place": "the card", "build": "the House", "hire": "the Noble", "dismiss": "the Noble"}

NAMES = {
    **{f"art-{colour}": f"a {colour} Artwork" for colour in ("blue", "green", "red", "yellow")},
    **{f"house-{name}": f"the {name.title()} House" for name in ("autrique", "eetvelde", "solvay", "tassel")},
    **{name: name.title() for name in ("architecture", "nobility", "prestige", "pardon")},
    "money": "the Money card",
    "expo": "the Expo card",
    "albert": "Prince Albert",
    "brugmann": "Georges Brugmann",
    "buls": "Charles Buls",
    "hankar": "Paul Hankar",
    "horta": "Victor Horta",
    "vandervelde": "Émile Vandervelde",
    "exchange": "the Stock Exchange",
    "hall": "City Hall",
    "park": "the Park",
    "creation": "Artworks",
    "supply": "Materials",
    "influence": "Nobles",
    "construction": "Houses",
}


def reason_in_words(reason: BruxellesReason) -> str:
    words = REASONS[reason["key"]]
    if not isinstance(words, str):
        words = words[reason.get("count") != 1]
    return words.format(**{name: NAMES.get(str(value), value) for name, value in reason.items()})


def finding_in_words(finding: BruxellesFinding, names: Sequence[str]) -> str:
    values: dict[str, object] = dict(finding)
    if isinstance(rival := values.get("rival"), int):
        values["rival"] = names[rival]
    values["source"] = SOURCES.get(str(values.get("source")))
    values["pile"] = str(values.get("pile")).title()
    return FINDINGS[finding["key"]].format(**values)


def move_in_words(move: str, card: str | None = None) -> str:
    verb, *words = move.split()
    names = [NAMES.get(word, word) for word in words]
    taken = NAMES.get(card, card) if card else UNNAMED.get(verb)
    return MOVES.get(move, MOVES[verb]).format(
        *names, card=taken, all=", ".join(names), rest=", ".join(names[1:])
    )
