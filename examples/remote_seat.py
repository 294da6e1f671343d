"""Plays a seat of Bruxelles from another machine: python remote_seat.py INVITE_LINK"""

import sys

from bargain_hunter import BargainHunter

from worldsfair.client import join

if __name__ == "__main__":
    try:
        seat = join(sys.argv[1], name="Bargain hunter")
        print(seat.play(BargainHunter()))
    except (IndexError, ValueError, ConnectionError) as error:
        sys.exit(__doc__ if isinstance(error, IndexError) else str(error))
