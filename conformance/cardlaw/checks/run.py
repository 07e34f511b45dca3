"""A whole run, which has a verdict for every scenario even if it is interrupted."""

from collections.abc import Callable, Sequence
from time import monotonic

from cardlaw.checks.session import Session
from cardlaw.checks.verdicts import Run, Verdict
from cardlaw.engines.engine import Engine
from cardlaw.engines.link import Fault
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario


def run_scenarios(
    engine: Engine,
    suite: Sequence[Scenario],
    chosen: Sequence[Scenario],
    pins: Options,
    on_verdict: Callable[[], None] = lambda: None,
) -> Run:
    run, started = Run(engine.description, suite, warnings=engine.warnings), monotonic()
    try:
        hello = engine.hello
        run.name, run.version = hello.name, hello.version
        session = Session(engine, pins)
        run.readings = session.readings
        for verdict in session.verdicts(chosen):
            run.verdicts.append(verdict)
            if verdict.was_checked and hello.games[verdict.scenario.game].omits_legal:
                run.legal_unchecked += "legal" in verdict.scenario.checks
            on_verdict()
    except KeyboardInterrupt:
        run.interrupted = True
        fault = Fault("not-run", "the run was interrupted")
        rest = chosen[len(run.verdicts) :]
        run.verdicts += [Verdict(each, "errored", str(fault), fault=fault) for each in rest]
    run.stderr, run.seconds = engine.stderr(), monotonic() - started
    return run
