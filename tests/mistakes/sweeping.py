"""Checking many engines, or one in many ways: on all cores, and with nothing done twice."""

import gc
import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from multiprocessing import get_context
from unittest.mock import patch

import orjson

from cardlaw.engines.engine import Engine
from cardlaw.engines.worker import Exchange
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario


def on_all_cores(work, items):
    """List the work's result for each item. It is done in other processes, in this folder."""
    with ProcessPoolExecutor(None, get_context("spawn"), _set_up_worker) as pool:
        return list(pool.map(work, items))


def _set_up_worker():
    """Do for a worker what tests/conftest.py does for a test."""
    gc.set_threshold(400_000)
    os.environ.pop("NODE_EXTRA_CA_CERTS", None)
    loader.shipped()
    gc.freeze()


_play, _fresh = Engine.play, Engine.fresh


@contextmanager
def remembering_answers():
    """Send no request twice to the same engine command in this context.

    It is for engines that keep no state. A fresh process, which the kit starts to look for kept
    state, is still asked everything.
    """
    answers = {}

    def play(engine, requests):
        plan = []
        for request in requests:
            key = engine.description, orjson.dumps(request, option=orjson.OPT_SORT_KEYS)
            plan.append((request, key, answers.get(key)))
        new = [request for request, _, answer in plan if answer is None]
        with closing(_play(engine, new)) as exchanges:
            for request, key, answer in plan:
                exchange = Exchange(request, answer) if answer else next(exchanges)
                if not exchange.error:
                    answers[key] = exchange.answer
                yield exchange

    def fresh(engine):
        if copy := _fresh(engine):
            copy.play = partial(_play, copy)
        return copy

    with patch.multiple(Engine, play=play, fresh=fresh):
        yield


_unmet = Scenario.unmet
_passes = set()


def remembering_passes():
    """Return a context in which an answer that has met a scenario is not compared with it again.

    A planted engine gives most scenarios the very answer that all the others gave.
    """

    def unmet(scenario, referee, reports):
        key = scenario, *referee.played.values(), hash(orjson.dumps(reports))
        if key in _passes:
            return
        is_met = True
        for mismatch in _unmet(scenario, referee, reports):
            is_met = False
            yield mismatch
        if is_met:
            _passes.add(key)

    return patch.object(Scenario, "unmet", unmet)
