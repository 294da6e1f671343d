import sys
from importlib.util import find_spec


def out_of_reach(module):
    """PettingZoo and OpenSpiel have no build for this Python. Under an older one, their tests must run."""
    return sys.version_info >= (3, 15) and find_spec(module) is None
