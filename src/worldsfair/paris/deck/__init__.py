"""The pictures: the standard deck, and users' own."""

from worldsfair.core.decks import Decks
from worldsfair.paris.deck.folder import describe_folder, fewest_cards, read_folder, size_problem
from worldsfair.paris.deck.photos import make_card
from worldsfair.paris.deck.standard import BUILT, standard_deck

DECKS = Decks(
    size_option="cards",
    standard=standard_deck,
    pictures=BUILT,
    describe=describe_folder,
    read=read_folder,
    make_card=make_card,
    size_problem=size_problem,
    fewest_cards=fewest_cards,
)
