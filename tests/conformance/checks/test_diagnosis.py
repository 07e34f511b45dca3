"""tests/mistakes measures the ranking of wrong answers. These are the other cases."""

import cardlaw


def throwing(when):
    def engine(request):
        if request["op"] == "play" and when(request["actions"]):
            raise NotImplementedError
        return cardlaw.reference_engine(request)

    return engine


def test_an_engine_that_throws_in_one_rule_has_that_rule_suspected():
    engine = throwing(lambda actions: any(a.startswith("play Q") for a in actions))
    run = cardlaw.run(engine, cardlaw.load_scenarios()[::5])
    assert run.summary["failed"] == 0
    assert run.suspects[0] == "flanga/queen"


def test_an_engine_that_mostly_throws_has_no_rule_suspected():
    run = cardlaw.run(throwing(bool))
    assert run.summary["errored"] > run.summary["passed"] > 0
    assert run.suspects == []
