import pytest

from cardlaw import spec
from tests.mistakes.planting import MISTAKES
from tests.spec.test_source import statements


@pytest.mark.parametrize("game", spec.game_names())
def test_each_mistake_has_exactly_one_valid_label(game):
    valid = {(each.id, None) for each in statements(game)} | {("protocol", None)}
    valid |= {(None, name) for name in (*spec.rulings(game), "convention")}
    mistakes = [each for each in MISTAKES if each.game == game]
    assert [each.id for each in mistakes if (each.contradicts, each.departs) not in valid] == []
