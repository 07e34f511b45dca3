"""Uses every name of the Python API. It runs in this folder."""

from pathlib import Path

import cardlaw
from cardlaw_reference import Event, Illegal, batang, flanga

NEGATIVE = "batang/negative-total-carries-on"


def raised(kind, function, *args, **options):
    try:
        function(*args, **options)
    except kind as error:
        return error
    raise AssertionError(f"no {kind.__name__}")


def never_negative(request):
    answer = cardlaw.reference_engine(request)
    if request.get("game") == "batang":
        for report in answer["reports"]:
            report["scores"] = [max(score, 0) for score in report["scores"]]
    return answer


assert isinstance(cardlaw.__version__, str)
raised(cardlaw.CardlawError, cardlaw.load_scenarios, "missing.yaml")
raised(cardlaw.CardlawError, cardlaw.run, rulings={"tie": "no_such_option"})

shipped = cardlaw.load_scenarios()
assert isinstance(shipped, list)
own, trap = cardlaw.load_scenarios("scenarios/plain.json", Path("trap.yaml"))
assert isinstance(own, cardlaw.Scenario)
assert (own.id, own.game, own.players) == ("batang/own-json", "batang", 2)
assert own.why == "3 \u00d7 5 = 15."
assert own.rulings == {"unloading": "full_stash"}
assert own.path.samefile("scenarios/plain.json")
assert (own.rule, list(own.rule_ids)) == ("batang/score", ["batang/score", "batang/turn"])
assert (own.position["deck"][:2], own.position["abacuses"]) == (["N5", "G1"], [["G3"], []])
assert list(own.actions) == ["stash G1", "abacus N5"]

request = {"id": 7, "op": "play", "game": "batang", "rulings": {}, "position": own.position}
answer = cardlaw.reference_engine(request | {"actions": list(own.actions)})
assert answer["id"] == 7
assert [report["scores"] for report in answer["reports"]] == [[3, 0], [3, 0], [15, 0]]
assert [bool(report.get("rejected")) for report in answer["reports"]] == [False, True, False]

run = cardlaw.run(scenarios=[own], rulings={"tie": "nobody"}, defaults=True)
assert isinstance(run, cardlaw.Run)
assert run.ok is True
assert (run.rulings["tie"], run.rulings["starter"]) == ("nobody", "rotate")
assert (list(run.suspects), dict(run.stale), list(run.warnings)) == ([], {}, [])

(negative,) = [each for each in shipped if each.id == NEGATIVE]
run = cardlaw.run(never_negative, [own, negative])
assert run.ok is False
assert "batang/score" in run.suspects
passed, failed = run.verdicts
assert isinstance(failed, cardlaw.Verdict)
assert (passed.status, failed.status, failed.reason) == ("passed", "failed", None)
assert (failed.id, failed.scenario.id) == (NEGATIVE, NEGATIVE)
assert isinstance(failed.message, str)
assert failed.message

chosen = [own, negative, trap, *cardlaw.load_scenarios("scenarios/encodings/utf-8.yaml")]
run = cardlaw.run(
    engine="python:faulty:answer", scenarios=chosen, baseline="baseline.yaml", timeout=30, jobs=2
)
assert (run.name, run.version) == ("goblins", "1.0")
assert [each.status for each in run.verdicts] == ["passed", "known", "known", "skipped"]
assert run.verdicts[1].reason == "abs() in Match.score"
counts = {"passed": 1, "failed": 0, "errored": 0, "skipped": 1, "known": 2}
assert {status: run.summary[status] for status in counts} == counts
assert cardlaw.run("python:faulty:answer", [trap]).verdicts[0].status == "errored"
run = cardlaw.run(None, [negative], baseline=Path("baseline.json"))
assert run.ok is False
assert isinstance(run.stale[NEGATIVE], str)

assert (len(batang.DECK), list(batang.DECK[:2])) == (21, ["G1", "G3"])
assert (len(flanga.DECK), list(flanga.DECK[:2])) == (52, ["AS", "2S"])
assert {2, 3, 4, 5} <= set(batang.SEATS)
assert {2, 3, 4, 5, 6, 7} <= set(flanga.SEATS)
assert list(flanga.ZONES) == ["left", "center", "right"]
assert batang.Rulings() == batang.Rulings(tie="all") != batang.Rulings(tie="nobody")
assert flanga.Rulings() == flanga.Rulings(jack_target="own") != flanga.Rulings(jack_target="any")

rulings = batang.Rulings(tie="nobody")
position, _ = batang.apply(batang.start(seats=3), "shuffle " + " ".join(batang.DECK), rulings)
assert sorted(batang.legal(position=position, rulings=rulings)) == ["abacus G1", "stash G1"]
position, events = batang.apply(position=position, action="abacus G1", rulings=rulings)
assert isinstance(position, batang.Position)
assert isinstance(events, list)
assert {"turn", "penny"} <= {event.rule for event in events}
assert all(isinstance(event, Event) and isinstance(event.text, str) for event in events)
assert (position.phase, position.to_move, position.starter, position.penny) == ("play", 1, 0, "G1")
assert (list(position.out), position.deck[0]) == ([], "G3")
assert (list(position.stashes[0]), list(position.abacuses[0])) == ([], ["G1"])
raised(AttributeError, setattr, position, "phase", "over")
assert batang.scores(position=position, rulings=rulings) == [1, 0, 0]
assert [event.points for event in batang.reckoning(position=position, rulings=rulings)] == [1]
refusal = raised(Illegal, batang.apply, position, "stash N5", rulings)
assert (refusal.rule, isinstance(refusal.reason, str)) == ("turn", True)
assert not list(batang.flaws(position=position, rulings=rulings))
fields = ("phase", "to_move", "starter", "out", "penny", "stashes", "abacuses")
cardless = batang.Position(deck=(), **{name: getattr(position, name) for name in fields})
assert list(batang.flaws(cardless, rulings))

rulings, position = flanga.Rulings(), flanga.start(seats=2)
for verb in ("deal", "shuffle"):
    position, _ = flanga.apply(position, " ".join([verb, *flanga.DECK]), rulings)
assert "bid 3S" in flanga.legal(position=position, rulings=rulings)
for action in ("bid 3S", "bid 2S"):
    position, _ = flanga.apply(position=position, action=action, rulings=rulings)
assert isinstance(position, flanga.Position)
assert (position.phase, list(position.out), list(position.bids)) == ("play", [], [None, None])
assert position.to_move == 0
assert [len(cards) for cards in (*position.hands, *position.reserves)] == [6, 6, 19, 19]
assert (list(position.up["center"][0]), list(position.down["center"][0])) == (["3S"], [])
assert flanga.scores(position=position, rulings=rulings)["center"] == [3, 2]
lines = flanga.reckoning(position=position, rulings=rulings)
assert (0, "center", ["3S"], 3) in [(e.seat, e.zone, list(e.cards), e.points) for e in lines]
assert not list(flanga.flaws(position=position, rulings=rulings))
raised(Illegal, flanga.apply, position, "bid AS", rulings)
