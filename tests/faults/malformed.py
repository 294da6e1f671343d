"""Strategies for input that is nearly right."""

import copy

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

text = st.text(st.characters() | st.sampled_from("\x00\ud800²٣ -/19"), max_size=8)
scalars = (
    st.none() | st.booleans() | st.integers(-2, 12) | st.integers() | st.just(10**30) | st.floats() | text
)
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=2),
    max_leaves=4,
)


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def spoiled(draw, sound):
    """The same JSON, with one part of it replaced or taken out."""
    whole = part = copy.deepcopy(sound)
    while True:
        key = draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not (part[key] and isinstance(part[key], dict | list) and draw(st.integers(0, 4))):
            break
        part = part[key]
    if draw(st.integers(0, 5)):
        part[key] = draw(values)
    else:
        del part[key]
    return whole


def misspelled(moves):
    words = st.sampled_from(sorted({word for move in moves for word in move.split()})) | text
    return st.tuples(st.sampled_from(moves), st.integers(0, 4), st.lists(words, max_size=4)).map(
        lambda parts: " ".join(parts[0].split()[: parts[1]] + parts[2])
    )
