"""The reference as a library: bad arguments raise errors, and positions cannot be changed."""

import copy
import json
import pickle
from operator import delitem, ior, methodcaller, setitem

import pytest

from cardlaw_reference import batang, flanga
from tests.conformance.facts import assert_names

RULINGS = flanga.Rulings()


def battle():
    """Return a position of Flanga in mid-battle, with cards face down in the center."""
    position = flanga.start(2)
    deck = " ".join(flanga.DECK)
    for action in (f"deal {deck}", f"shuffle {deck}", "bid 3S", "bid 2S", "play KS center 2S"):
        position, _ = flanga.apply(position, action, RULINGS)
    return position


def test_an_unknown_option_is_an_error_that_names_the_options():
    with pytest.raises(ValueError, match="togther") as error:
        flanga.Rulings(bid_effects="togther")
    assert_names(str(error.value), "bid_effects", "together", "in_order", "inert")
    with pytest.raises(ValueError, match="nobody"):
        batang.Rulings(tie="own")


@pytest.mark.parametrize("game", [flanga, batang])
@pytest.mark.parametrize("seats", [-1, 0, 1, 8, True, "3"])
def test_a_game_starts_only_at_its_seat_counts(game, seats):
    with pytest.raises(ValueError, match=f"2 to {game.SEATS[-1]}"):
        game.start(seats)


@pytest.mark.parametrize("game", [flanga, batang])
def test_an_unknown_phase_is_a_flaw(game):
    (flaw,) = game.flaws(game.start(2)._replace(phase="shufle"), game.Rulings())
    assert_names(flaw, "phase", "shuffle")


def test_an_unknown_zone_is_a_flaw():
    position = battle()
    (flaw,) = flanga.flaws(position._replace(up=position.up | {"centre": ((), ())}), RULINGS)
    assert_names(flaw, "center")


@pytest.mark.parametrize(
    "change",
    [
        lambda zones: setitem(zones, "left", ()),
        lambda zones: delitem(zones, "left"),
        lambda zones: ior(zones, {"left": ()}),
        methodcaller("update", left=()),
        methodcaller("setdefault", "top"),
        methodcaller("pop", "left"),
        methodcaller("popitem"),
        methodcaller("clear"),
    ],
)
def test_the_zones_cannot_be_changed(change):
    for zones in (flanga.start(2).up, battle().up, battle().down):
        with pytest.raises(TypeError):
            change(zones)


def test_a_position_is_the_same_value_however_it_is_made():
    position = battle()
    up, down = dict(reversed(position.up.items())), dict(position.down)
    made = [
        flanga.Position(**position._asdict() | {"up": up, "down": down}),
        position._replace(up=up, down=down),
        pickle.loads(pickle.dumps(position)),
        copy.deepcopy(position),
    ]
    assert position.up == up
    up.clear()
    assert {*made} == {position}
    assert {type(each) for each in made} == {flanga.Position}


def test_the_zones_are_read_and_copied_as_a_dict():
    zones = battle().down
    assert json.loads(json.dumps(zones))["center"] == [["KS"], ["2S"]]
    for copied in (zones.copy(), copy.copy(zones), copy.deepcopy(zones), zones | {}):
        copied["center"] = ()
    assert zones["center"] == (("KS",), ("2S",))
