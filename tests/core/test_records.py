import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import worldsfair
from worldsfair.core.records import read_record

DRAWS = [["chance", "draw 17"], ["chance", "draw 60"], ["chance", "draw 4"]]
RECORD = {
    "format": 1,
    "game": "paris",
    "players": 3,
    "moves": [*DRAWS, [0, "tell I follow the lamplighter."]],
}

JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["chance", "bruxelles", "tell", ""]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["first", "cards", "board", "rings", "beast", "start"]), inner, max_size=2
        )
    ),
    max_leaves=6,
)


def test_four_fields_are_enough_and_others_are_ignored():
    game = worldsfair.load(RECORD | {"comment": "a good night"})
    assert game.view(1)["players"][0]["told"] == ["I follow the lamplighter."]
    assert game.record() == RECORD | {"options": {"first": 0, "hard": False}}


@pytest.mark.parametrize("field", list(RECORD))
def test_a_missing_field_is_named(field):
    with pytest.raises(worldsfair.BadRecord, match=f"no {field}"):
        worldsfair.load({key: value for key, value in RECORD.items() if key != field})


@pytest.mark.parametrize(
    ("changes", "saying"),
    [
        ({"format": 2}, "newer worldsfair"),
        ({"format": True}, "format must"),
        ({"game": "chess"}, "game must"),
        ({"players": 9}, "players must"),
        ({"options": {"first": 3}}, "options.first"),
        ({"edition": {"board": {"item": 1}}}, "edition: board.item"),
        ({"moves": "draw 17"}, "moves must be a list"),
        ({"moves": [DRAWS[0], ["chance"]]}, r"moves\[1\] must be"),
        ({"moves": [DRAWS[0], DRAWS[0], 7]}, r"moves\[1\].*draw 17.*rule P1"),
        ({"moves": [*DRAWS, [1, "tell"]]}, r"moves\[3\].*rule P5"),
        ({"moves": [*DRAWS, ["0", "tell"]]}, r"moves\[3\].*no seat"),
    ],
)
def test_the_first_bad_field_or_move_is_named(changes, saying):
    with pytest.raises(worldsfair.BadRecord, match=saying):
        worldsfair.load(RECORD | changes)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.sampled_from([*RECORD, "options", "edition"]), JSON)
def test_any_value_in_any_field_loads_or_is_a_bad_record(field, value):
    try:
        game = worldsfair.load(RECORD | {field: value})
    except worldsfair.BadRecord as error:
        assert error.message.key != "other"
        assert repr(value) != repr(RECORD.get(field))
        return
    assert worldsfair.load(game.record()).view(0) == game.view(0)


def test_what_is_no_record_at_all(tmp_path):
    with pytest.raises(worldsfair.BadRecord, match="A record is an object"):
        worldsfair.load([RECORD])
    (tmp_path / "game.json").write_text('{"format": 1,')
    with pytest.raises(worldsfair.BadRecord, match=r"game\.json is not JSON"):
        read_record(tmp_path / "game.json")


def test_a_bad_record_keeps_the_key_of_its_cause():
    record = {"format": 1, "game": "bruxelles", "players": 2, "moves": [[0, "pass"]]}
    with pytest.raises(worldsfair.BadRecord) as caught:
        worldsfair.load(record)
    cause = caught.value.message.values["cause"]
    assert (caught.value.message.key, cause.key, cause.values) == ("step_illegal", "draw_due", {"rule": "B5"})
    with pytest.raises(worldsfair.BadRecord) as caught:
        worldsfair.load(record | {"edition": {"tracks": {"prestig": []}}})
    advice = caught.value.message.values["cause"].values["advice"]
    assert (advice.key, advice.values) == ("did_you_mean", {"meant": "tracks.prestige"})
