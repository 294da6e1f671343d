"""The kernel's numbers. The build turns each into a C constant."""

NOTHING = -1

# Action cards are numbered pile by pile, in the order of edition.toml.
ARTWORKS, MATERIALS, HOUSES, NOBLES = range(4)
PILES = 4
FIRST_ARTWORK, FIRST_MATERIAL, FIRST_HOUSE, FIRST_NOBLE = 0, 4, 10, 14
ALBERT, BULS, HANKAR, HORTA, VANDERVELDE, BRUGMANN, MONEY, EXPO = range(14, 22)
CARDS = 22

# A track has the number of the Bonus card that moves up it.
ARCHITECTURE, NOBILITY, PRESTIGE, PARDON = range(4)
TRACKS = 3
TRACK_SPACES = 5
FOR_HOUSES, FOR_NOBLES, FOR_ARTWORKS, FOR_MONEY = range(4)
EXCHANGE, HALL, PARK = range(3)
PLACES = 3

SEATS = 4
NEUTRAL = 4  # Owns the neutral Architect cards, as if it were a fifth seat.
COLUMNS = 4
SPACES = 16  # In reading order. A set of spaces is a bit for each.
BLOCK = 0b110011  # The 2×2 block that starts at space 0.

# What a position waits for: nothing, chance, or a seat.
OVER, STOCK, DEAL, BONUS, OFFER = range(5)
TURN, SELL, BUILD, HIRE, EXHIBIT, KEEP, FREE, USE, CHOOSE, JAIL = range(5, 15)

# A move is a number, read by the phase. Most are a card, a pile or a kind of Architect card.
# On a turn: PASS, or PLACE | space << 2 | face << 6, or VISIT | place << 2 | bundle << 6.
# A face is value | kind << 4. A payment holds four bits for each Material card.
PASS, PLACE, VISIT = range(3)
DECLINE = -1  # dismiss, done, skip
ACCEPT = 0  # hire
SALE = 4  # in the Park, after the four piles
MOST_MOVES = 768  # Twelve Material cards give at most 3**6 payments; a turn has at most 330 moves.

KINDS = 7  # of Architect card, at most
BUNDLES = 128
FACES = 14
HIGHEST_VALUE = 9
SIZES = 10  # Room for bundles of 0 to 7 cards, for "too many", and for the end of the last.
PARTS = 2187  # 3**7

# The generator is a multiply-with-carry in base 2**31, so that C and Python draw the same numbers.
MULTIPLIER = 2083800795
LOW_BITS = 2**31 - 1

# The evaluation's network, one for each round.
FEATURES = 138
WIDE = 32
NARROW = 16
# Where each part starts among a round's weights. The first is FEATURES rows of WIDE.
WIDE_BIAS = FEATURES * WIDE
MIDDLE = WIDE_BIAS + WIDE
NARROW_BIAS = MIDDLE + WIDE * NARROW
LAST = NARROW_BIAS + NARROW
WEIGHTS = LAST + NARROW
OUTPUT_VP = 10  # What an output of 1 is worth.

DEEPEST = 512  # Moves on one path of a search.
VALUES = 2 * SEATS
TYPICAL_SPREAD = 4  # VP; see Evaluator._spread.
SPARE_NODES = 2048  # What one simulation may add.
MOST_NODES = 2_000_000
