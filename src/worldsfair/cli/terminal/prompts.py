"""What the terminal tells a player who is to move."""

from collections.abc import Sequence

from worldsfair.bruxelles.shapes.view import BruxellesView

QUESTIONS = {
    "sell": "Sell an Artwork for 3 BEF.",
    "build": "Pay for {card}, which takes {materials} of your materials.",
    "hire": "Keep {card}? He costs 2 BEF at the end of the game.",
    "exhibit": "Exhibit an Artwork for 2 VP.",
    "keep": "Keep one of the cards drawn.",
    "free": "Free a card from prison.",
    "use": "Tap a Noble for his power ({left} more at most).",
    "choose": "Choose an action in the Park.",
    "jail": "Send one of your cards in Brussels to prison.",
}
CAUTIONS = {
    "no_artwork": "you have no Artwork to sell",
    "only_artwork": "you must sell your only Artwork",
    "no_materials": "you lack the materials",
    "already_hired": "you get his power, but have him already",
    "all_tapped": "all your Nobles are tapped",
}
POWERS = {
    "brugmann": "4 BEF",
    "albert": "Nobility up",
    "buls": "Prestige up",
    "horta": "Architecture up",
    "hankar": "draw two Materials, keep one",
    "vandervelde": "free a card from prison",
}
PLACES = {"exchange": "5 BEF", "hall": "use your Nobles' powers", "park": "any action, from the piles"}
PARK = {
    "creation": "draw two Artworks, keep one",
    "supply": "draw two Materials, keep one",
    "influence": "draw two Nobles, take one",
    "construction": "draw two Houses, build one",
    "sale": "sell an Artwork for 3 BEF",
}

HELP = f"""\
Type a move. Tab completes it, and a beginning that fits one move is enough.
  place b2 2/4 4   put your 2/4 card on b2 with its 4 up, and pay 4 BEF
  place b2 4       the same, if only one kind of card has that value
  visit park 1/3   spend cards, and no money, at a place in Brussels
  pass             sit out the rest of the round
Or a command:
  hint             the coach's best moves; then 1, 2 or 3 plays one
  moves, board     list every legal move; draw the table again
  undo             take back your last turn, unless a card was drawn since
  save FILE, quit  the game is also saved after every move

Cards on the grid
  art-...          an Artwork, to exhibit for 2 VP or sell for 3 BEF
  brick+wood, ...  two materials; your nth House takes n
  house-...        build it now; at the end it scores your Architecture
  money, expo      sell an Artwork; hold an Exhibition and go first next round
{chr(10).join(f"  {name:17}{power}" for name, power in POWERS.items())}
Places in Brussels
{chr(10).join(f"  {name:17}{gives}" for name, gives in PLACES.items())}
At the end of a round, the highest total in a column takes its Bonus, the most
cards in a full 2x2 block score their owner's Prestige, and whoever has most
cards in Brussels loses one to prison."""


def question(view: BruxellesView, legal: Sequence[str]) -> list[str]:
    prompt = view["prompt"]
    assert prompt is not None
    if prompt["key"] != "turn":
        listed = [
            f"  {number}  {move:22}  {note(view, move)}".rstrip() for number, move in enumerate(legal, 1)
        ]
        return [QUESTIONS[prompt["key"]].format_map(prompt), *listed]
    verbs = {move.split()[0] for move in legal}
    shapes = {
        "place": "place SPACE VALUE",
        "visit": "visit PLACE CARDS",
        "pass": f"pass (+{prompt['pass_bef']} BEF)",
    }
    return [f"Your turn: {', '.join(shapes[verb] for verb in shapes if verb in verbs)}; hint, help."]


def note(view: BruxellesView, move: str) -> str:
    """A few words on a move, or on its beginning."""
    verb, *words = move.split()
    prompt = view["prompt"]
    if not words or prompt is None:
        return ""
    if prompt["key"] == "build":
        return next((f"{pay['vp']} VP" for pay in prompt["payments"] if pay["cards"] == words), "")
    if verb == "place":
        card = str(view["grid"][words[0]])
        gives = f"{card}: {POWERS[card]}" if card in POWERS else card
    else:
        gives = (POWERS | PLACES | PARK).get(words[0], "")
    caution = prompt["cautions"].get(words[0]) if prompt["key"] == "turn" else None
    return f"{gives} ({CAUTIONS[caution]})" if caution else gives
