"""An audit in words, as every format has it. All of it is plain, printable text."""

from collections.abc import Iterator

from cardlaw import spec
from cardlaw.checks.audit.audit import Audit
from cardlaw.checks.audit.breaches import Breach
from cardlaw.checks.audit.faults import Fault, as_mismatch, shown_at
from cardlaw.checks.audit.inquiry import Inquiry
from cardlaw.checks.audit.replay import TOO_MANY_WAYS
from cardlaw.checks.audit.shuffles import ENOUGH_GAMES, MOST_GAMES
from cardlaw.checks.causes import Cause
from cardlaw.games.table import Table
from cardlaw.referee.blame import events_behind
from cardlaw.reports import causes, sentences
from cardlaw.reports.text_table import table_lines
from cardlaw.text import counted, one_line

NO_REFUSALS = (
    "A log cannot show what the engine would have refused, and seldom has the rare cases. "
    "For those, write an adapter (`cardlaw init`) and use `cardlaw run`."
)


def summary_line(audit: Audit) -> str:
    counts = (counted(number, name.removesuffix("s")) for name, number in audit.summary.items())
    faults = (fault for each in audit.causes if each.kind == "unlisted" for fault in each.verdicts)
    unlisted = sum({fault.id: fault.games for fault in faults}.values())
    lost = sum(each.lost.total() for each in audit.inquiries)
    notes = [f"{unlisted:,} of them unlisted answers"] * bool(unlisted)
    notes += [f"{counted(lost, 'more move')} not checked"] * bool(lost)
    notes += ["interrupted"] * audit.interrupted
    return ", ".join(counts) + f" ({'; '.join(notes)})" * bool(notes)


def title(cause: Cause[Fault]) -> str:
    if cause.verdicts[0].log is None:
        return f"Fault in {cause.rule}: the shuffle is not fair"
    games = counted(sum(fault.games for fault in cause.verdicts), "game")
    if cause.kind == "unlisted":
        return f"Unlisted answer to {cause.ruling}: {games}"
    return f"Fault in {cause.rule}: {games}"


def grounds(audit: Audit, cause: Cause[Fault]) -> Iterator[str]:
    if cause.kind == "fault":
        return causes.grounds(cause) if cause.verdicts[0].log else iter(())
    ruling = spec.all_rulings()[cause.ruling or ""]
    [inquiry] = (each for each in audit.inquiries if each.game.name == ruling.game)
    places = inquiry.contradictions(cause).items()
    return causes.unfit_lines(ruling, {option: f"is contradicted by {at}" for option, at in places})


def details(fault: Fault, with_table: bool = True) -> list[str]:
    log, breach = fault.log, fault.breach
    if log is None or breach is None:
        return [one_line(fault.message, 1000)]
    step, moves = breach.step, [each for each in log.moves[1:] if each.line <= breach.line]
    lines = [f"in the game of {log.game.name} for {log.players} from line {log.moves[0].line}"]
    lines += sentences.after([each.action for each in moves[:-1]])
    for line, _, action, _ in moves[-1:]:
        claim = f", and the claim at line {breach.line}" * (line != breach.line)
        lines.append(f"line {line}, `{one_line(action, 60)}`{claim}:")
    lines.append(f"  {one_line(fault.message, 1000)}")
    if any(each.key == "scores" for each in breach.differences) and step.final_scores:
        name = log.game.display.round_name
        lines.append(
            f"  The {name} is over, so the table is empty. Log its last as `final_scores`."
        )
    if step.before and moves and step.number != moves[-1].line:
        lines.append(f"that goes back to line {step.number}, `{one_line(step.action, 60)}`")
    if with_table:
        lines += ["", *table_lines(table(breach)), ""]
    lines += sentences.by_the_rules(events_behind(as_mismatch(breach)))
    return lines + [f"saved as {one_line(str(fault.saved))}"] * bool(fault.saved)


def table(breach: Breach) -> Table:
    step = shown_at(breach)
    game, position = step.referee.game, step.position
    drawn = game.display.table(
        game.dump(position), game.reference.scores(position, step.referee.rulings)
    )
    if step.final_scores is None:
        return drawn
    seats = [seat._replace(is_to_move=False) for seat in drawn.seats]
    return drawn._replace(status=f"As the {game.display.round_name} ended", seats=seats)


def house_lines(audit: Audit) -> Iterator[str]:
    """Each reading that is not the default."""
    for inquiry in audit.inquiries:
        for name, ruling in inquiry.game.rulings.items():
            basis, option = audit.reading(inquiry, name)
            if option and option in ruling.options and option != ruling.default:
                if basis == "learnt" and any(not each.unlisted for each in inquiry.faults):
                    yield f"{name} looks like {option}, but a fault could make it look so."
                else:
                    others = [each for each in inquiry.fitting(name) if each != option]
                    rivals = f" The logs fit {' and '.join(others)} as well."
                    is_unsure = basis == "learnt" and bool(others)
                    yield sentences.house_line(ruling, option, basis) + rivals * is_unsure


def worth(audit: Audit, inquiry: Inquiry) -> Iterator[str]:
    """What the logs of one game did and did not exercise."""
    counts = ((rule, inquiry.at_work[rule]) for rule in inquiry.game.rules_under())
    yield "Rules at work, in so many moves: " + _listed(f"{r} {n:,}" for r, n in counts if n)
    broken = {rule.partition("/")[2] for each in inquiry.faults for rule in each.clue.at_work}
    if idle := [r for r in inquiry.game.rules_under() if not (inquiry.at_work[r] or r in broken)]:
        yield f"Never at work: {_listed(idle)}"
    claims = inquiry.claims.most_common()
    yield "Checked besides the moves: " + _listed(f"{key} {n:,}" for key, n in claims if n)
    if not (inquiry.faults or inquiry.claims["scores"] or inquiry.claims["final_scores"]):
        yield "No line has `scores` or `final_scores`, so most slips of arithmetic would not show."
    for reason, moves in inquiry.lost.items():
        why = f"an own answer to {reason} leads to play that the reference cannot follow"
        if reason == TOO_MANY_WAYS:
            why = "the own answers leave too much open; log `seat`, `scores` and `out`"
        yield from [f"Not checked: {counted(moves, 'move')}, since {why}."] * bool(moves)
    yield from _ruling_lines(audit, inquiry)
    yield _shuffle_line(inquiry)


def heading(inquiry: Inquiry) -> str:
    seats = ", ".join(map(str, sorted(inquiry.seats)))
    games, moves = counted(inquiry.games, "game"), counted(inquiry.moves, "move")
    return f"{inquiry.game.name}: {games} for {seats} seats, {moves}"


def _listed(items: Iterator[str] | list[str]) -> str:
    return f"{', '.join(items) or 'none'}."


def _ruling_lines(audit: Audit, inquiry: Inquiry) -> Iterator[str]:
    learner, settled, unsettled, absent = inquiry.learner, [], [], []
    for name in learner.free:
        if name not in learner.own and audit.reading(inquiry, name)[0] != "unfit":
            if len(fitting := inquiry.fitting(name)) == 1:
                settled.append(f"{name}={fitting[0]}")
            elif inquiry.arisen[name]:
                unsettled.append(f"{name} ({' or '.join(fitting)})")
            else:
                absent.append(name)
    unmet = [n for n in learner.pins if not inquiry.arisen[n] and inquiry.fitting(n)[1:]]
    is_most = len(learner.own) > len(inquiry.game.rulings) / 2
    groups = {
        f"Rulings settled by the play{', if no fault misleads' * bool(inquiry.faults)}": settled,
        "Arose, but not settled": unsettled,
        "Never arose, so that any option fits": [*absent, *unmet],
        "Left to the engine": ["every ruling that is not pinned"] if is_most else learner.own,
    }
    yield from (f"{label}: {_listed(names)}" for label, names in groups.items() if names)


def _shuffle_line(inquiry: Inquiry) -> str:
    games = min(inquiry.games, MOST_GAMES)
    sample = f"{'the first ' * (games < inquiry.games)}{counted(games, 'game')}"
    enough = f"takes up to {ENOUGH_GAMES:,} games"
    slight = f" The sample is too small for a slight bias, which {enough}." * (games < ENOUGH_GAMES)
    return (
        "Shuffle: "
        + {
            "seeded": "not tested, since the logs are seeded.",
            "unfair": f"not fair, in {sample}.",
            "untested": "no fixed seed shows. Bias is tested once the moves pass.",
            "too few": f"the sample is too small to tell a bias, which {enough}.",
            "no fault": f"no fixed seed or bias shows in {sample}.{slight}",
        }[inquiry.shuffle]
    )
