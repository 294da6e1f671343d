"""The pictures: the standard deck, and users' own."""

from worldsfair.core.decks import Decks
from worldsfair.paris.deck.folder import describe_folder
from worldsfair.paris.deck.standard import BUILT, standard_deck

DECKS = Decks(size_option="cards", standard=standard_deck, pictures=BUILT, describe=describe_folder)
