from zlib import crc32

import pytest

from cardlaw.checks.scenarios import survey
from cardlaw.suite import loader


@pytest.fixture
def few_scenarios(monkeypatch):
    """A sixth of the shipped scenarios stand for all.

    They are run to blame a rule and to fill a baseline, which would take most of a test's time.
    """

    def thinned(listing):
        def few(*args):
            return [s for s in listing(*args) if not s.is_shipped or crc32(s.id.encode()) % 6 == 0]

        return few

    monkeypatch.setattr(loader, "suite", thinned(loader.suite))
    monkeypatch.setattr(survey, "playable_scenarios", thinned(survey.playable_scenarios))
