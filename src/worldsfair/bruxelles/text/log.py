"""The log of Bruxelles, in English. It reads the same for "You" as for a bot, being in the past tense."""

from collections.abc import Sequence

from worldsfair.bruxelles.shapes.log import BruxellesEndEntry, BruxellesEntry
from worldsfair.bruxelles.shapes.view import BruxellesView
from worldsfair.bruxelles.text.board import MARGIN

SENTENCES = {
    "round": "\nRound {round} began.",
    "place": "{seat} took {card} from {space} for {value} BEF.",
    "visit": "{seat} visited the {place} with {cards}.",
    "pass": "{seat} passed, and got {bef} BEF.",
    "income": "  {seat} got {bef} BEF.",
    "use": "  {seat} tapped {card}.",
    "hire": "  {seat} hired {card}.",
    "dismiss": "  {seat} dismissed {card}.",
    "already_hired": "  {seat} had {card} already, so the new card was discarded.",
    "cannot_build": "  {seat} could not pay for {card}, which was discarded.",
    "nothing_to_draw": "  {seat} found no card to draw.",
    "nothing_to_sell": "  {seat} had no Artwork to sell.",
    "nobody_to_free": "  {seat} had no card in prison.",
    "choose": "  {seat} chose {action}.",
    "keep": "  {seat} kept {card}.",
    "sell": "  {seat} sold {card} for {bef} BEF.",
    "build": "  {seat} built {card} with {paid}, for {vp} VP.",
    "exhibit": "  {seat} exhibited {card} for {vp} VP.",
    "free": "  {seat} freed a {card} from prison.",
    "jail": "  {seat} sent a {card} to prison.",
    "advance": "  {seat} moved up {track}, to {value}.",
    "track_full": "  {seat} stayed at the top of {track}.",
    "majorities": "\nAll have passed, and round {round} is counted.",
    "column": "Column {column} went to {leaders}.",
    "arms": "Coat of arms {block}: {gains}.",
    "arrests": "Most cards in Brussels: {leaders}.",
}
SHEET = {
    "arms": "Coats of arms",
    "houses": "Houses",
    "bonuses": "Bonus cards",
    "exhibitions": "Exhibitions",
    "building": "Building",
    "materials": "Materials left",
    "expo": "Expo card",
    "nobles": "Unpaid Nobles",
}
TIE_BREAKS = {"prison": ", with fewer cards in prison", "tracks": ", with higher tracks"}


def sentence(entry: BruxellesEntry, names: Sequence[str]) -> str | None:
    """None for an entry that is not worth a line, or that the score sheet shows."""
    if entry["key"] not in SENTENCES:
        return None
    values = {key: " ".join(map(str, v)) if isinstance(v, list) else v for key, v in entry.items()}
    if isinstance(seat := values.get("seat"), int):
        values["seat"] = names[seat]
    if "track" in values:
        values["track"] = str(values["track"]).title()
    if entry["key"] == "column" or entry["key"] == "arrests":
        values["leaders"] = _listed(entry["leaders"], names)
    if entry["key"] == "arms":
        gains = (f"{names[seat]} got {vp} VP" for seat, vp in zip(entry["leaders"], entry["vp"], strict=True))
        values |= {
            "block": f"{entry['spaces'][0]}-{entry['spaces'][-1]}",
            "gains": ", ".join(gains) or "nobody",
        }
    return SENTENCES[entry["key"]].format_map(values)


def score_sheet(view: BruxellesView, end: BruxellesEndEntry, names: Sequence[str]) -> list[str]:
    players = view["players"]
    rows: dict[str, Sequence[object]] = {
        "": names,
        **{label: [player["sheet"].get(source, 0) for player in players] for source, label in SHEET.items()},
        "Total": end["scores"],
    }
    lines = [f"{label:15}" + "".join(f"{cell:>{MARGIN}}" for cell in cells) for label, cells in rows.items()]
    return [*lines, "", f"{_listed(end['winners'], names)} won{TIE_BREAKS.get(end['tie_break'] or '', '')}."]


def _listed(seats: Sequence[int], names: Sequence[str]) -> str:
    *others, last = [names[seat] for seat in seats] or ["nobody"]
    return f"{', '.join(others)} and {last}" if others else last
