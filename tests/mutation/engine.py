"""An engine made from a copy of the reference's tree, while the kit keeps the true reference."""

import sys
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from itertools import repeat
from types import SimpleNamespace
from unittest.mock import patch

from cardlaw.engines.function import call
from cardlaw.games import all_games
from cardlaw.referee.replay import Line, Referee
from cardlaw.referee.seats import with_seat

_PACKAGE = "cardlaw_reference"
# The kit has to recognise the copy's `Illegal`.
_SHARED = (_PACKAGE, f"{_PACKAGE}.events")


@cache
def compiled(file, source):
    return compile(source, file, "exec")


def engine_from(tree):
    """A function from a `play` request's JSON to the answer's, in which an exception is `error`."""

    @cache
    def game_of(name):
        true, reference = all_games()[name], _Importer(tree).package(name)
        judging = SimpleNamespace(**vars(true.judging))
        # A game's own `reckon` may go to the true reference, and a report needs no arithmetic.
        judging.reckon = lambda position, rulings: (reference.scores(position, rulings), [])

        def load(position):
            return reference.Position(*true.load(position))

        return replace(true, reference=reference, judging=judging, load=load)

    def answer(request):
        game = game_of(request["game"])
        attempts = map(with_seat, request["actions"], request.get("seats") or repeat(None))
        line = Line(game, request["position"], tuple(attempts))
        steps = Referee(game, request["rulings"]).replay(line)
        return {"id": request["id"], "reports": [step.report for step in steps]}

    return partial(call, answer)


class _Importer:
    def __init__(self, tree):
        self.tree = tree

    def package(self, game):
        """Imports a game from the copy, and leaves no trace of it for the kit to find."""
        with (
            patch.dict(sys.modules),
            patch.dict(vars(sys.modules[_PACKAGE])),
            patch.object(sys, "meta_path", [self, *sys.meta_path]),
        ):
            for name in [n for n in sys.modules if n.startswith(_PACKAGE) and n not in _SHARED]:
                del sys.modules[name]
            return import_module(f"{_PACKAGE}.{game}")

    def find_spec(self, name, path, target=None):
        if not name.startswith(f"{_PACKAGE}."):
            return None
        stem = name.removeprefix(f"{_PACKAGE}.").replace(".", "/")
        is_package = f"{stem}.py" not in self.tree
        file = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        return ModuleSpec(name, self, origin=file, is_package=is_package)

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        file = module.__spec__.origin
        exec(compiled(file, self.tree[file]), vars(module))
