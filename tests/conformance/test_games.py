"""What holds for every `Game`."""

import pickle

import pytest

from cardlaw.games import all_games

pytestmark = pytest.mark.parametrize("game", all_games().values(), ids=all_games())


def test_a_game_can_be_sent_to_another_process(game):
    assert pickle.loads(pickle.dumps(game)) is game


def test_the_layout_lists_the_keys_that_a_position_is_written_with(game):
    start = game.reference.start(game.layout.fewest_seats)
    assert list(game.dump(start)) == list(game.layout.position_keys)
