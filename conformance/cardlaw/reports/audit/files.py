"""An audit in each of the formats of `--report`."""

import json
from collections.abc import Iterator
from html import escape
from pathlib import Path
from xml.etree.ElementTree import Element

from markupsafe import Markup

from cardlaw.checks.audit.audit import Audit
from cardlaw.checks.audit.faults import Fault
from cardlaw.checks.audit.inquiry import Inquiry
from cardlaw.reports import html, junit, markdown, pages
from cardlaw.reports.audit import words
from cardlaw.reports.overview import Note, Overview, date_and_kit
from cardlaw.text import Json, one_line, printable
from cardlaw.version import VERSION


def render(path: Path, audit: Audit) -> str:
    formats = {".json": _json, ".xml": _junit, ".md": _markdown, ".html": _html}
    return formats[path.suffix.lower()](audit)


def _overview(audit: Audit) -> Overview:
    causes = []
    for cause in audit.causes:
        causes.append(Note(words=f"{words.title(cause)}. The simplest", quote=cause.results[0]))
        causes += (Note(quote=" ".join(line.split())) for line in words.grounds(audit, cause))
    sections = {
        "Error": [Note(quote=one_line(line)) for line in (audit.error or "").splitlines()],
        "Causes": causes,
        "Readings": [Note(words=line) for line in words.house_lines(audit)],
        **{
            words.heading(each): [Note(words=line) for line in words.worth(audit, each)]
            for each in audit.inquiries
        },
        "Not checked": [Note(words=words.NO_REFUSALS)] * audit.ok,
        "Warnings": [Note(quote=one_line(warning)) for warning in audit.warnings],
    }
    outcome = "Nothing was checked" if audit.error else "Passed" if audit.ok else "Failed"
    logs = {"Logs": _subject(audit)} if audit.paths else {}
    return Overview(
        "Interrupted" if audit.interrupted else outcome,
        words.summary_line(audit),
        audit.ok,
        audit.seconds,
        audit.date,
        logs | date_and_kit(audit.date),
        {heading: notes for heading, notes in sections.items() if notes},
    )


def _subject(audit: Audit) -> str:
    return one_line(", ".join(map(str, audit.paths)))


def _json(audit: Audit) -> str:
    readings = {n: audit.reading(each, n) for each in audit.inquiries for n in each.game.rulings}
    report = {
        "format": 1,
        "kit": {"name": "cardlaw", "version": VERSION},
        "logs": [printable(str(path)) for path in audit.paths],
        "date": audit.date.isoformat(timespec="seconds"),
        "ok": audit.ok,
        "error": audit.error,
        "interrupted": audit.interrupted,
        "summary": audit.summary,
        "rulings": audit.rulings,
        "ruling_bases": {name: basis for name, (basis, _) in readings.items()},
        "causes": [
            {"kind": each.kind, "rule": each.rule, "ruling": each.ruling, "results": each.results}
            for each in audit.causes
        ],
        "suspects": audit.suspects,
        "games": {each.game.name: _coverage(each) for each in audit.inquiries},
        "warnings": audit.warnings,
        "results": [_result(fault) for cause in audit.causes for fault in cause.verdicts],
    }
    return json.dumps(report, indent=1) + "\n"


def _coverage(inquiry: Inquiry) -> Json:
    return {
        "games": inquiry.games,
        "moves": inquiry.moves,
        "moves_not_followed": inquiry.lost.total(),
        "players": sorted(inquiry.seats),
        "rules": {inquiry.game.rules[n].id: inquiry.at_work[n] for n in inquiry.game.rules_under()},
        "claims": +inquiry.claims,
        "shuffle": inquiry.shuffle,
    }


def _result(fault: Fault) -> Json:
    file, _, line = fault.id.rpartition(":")
    differences = fault.breach.differences if fault.breach else []
    return {
        "id": fault.id,
        "file": file,
        "line": int(line),
        "message": printable(fault.message),
        "differences": [each.as_json() for each in differences],
        "games": fault.games,
        "saved": fault.saved and str(fault.saved),
    }


def _junit(audit: Audit) -> str:
    options = ((f"ruling.{name}", option) for name, option in audit.rulings.items() if option)
    properties = [("logs", _subject(audit)), ("kit.version", VERSION), *options]
    return junit.document(_overview(audit), list(_cases(audit)), properties)


def _cases(audit: Audit) -> Iterator[Element]:
    """One for each rule, since there may be millions of games."""
    for inquiry in audit.inquiries:
        for name in inquiry.game.rules_under():
            rule = inquiry.game.rules[name]
            case = junit.new_case(inquiry.game.name, rule.id)
            if causes := [cause for cause in audit.causes if cause.rule == rule.id]:
                first, details = causes[0].verdicts[0], []
                for cause in causes:
                    fault = cause.verdicts[0]
                    details += [words.title(cause), *words.grounds(audit, cause), fault.id]
                    details += words.details(fault)
                message = f"{first.id}: {first.message}"
                junit.with_result(case, "failure", causes[0].kind, message, *details)
            elif not inquiry.at_work[name]:
                junit.with_result(case, "skipped", "skipped", "it was never at work in the logs")
            yield case
    if why := "the audit was interrupted" if audit.interrupted else audit.error:
        yield junit.with_result(
            junit.new_case("audit", "the audit as a whole"), "error", "incomplete", why
        )


def _markdown(audit: Audit) -> str:
    shown = (
        markdown.folded(escape(words.title(cause)), [fault.id, *words.details(fault)])
        for cause in audit.causes
        for fault in cause.verdicts[:1]
    )
    return markdown.page(_overview(audit), shown, len(audit.causes))


def _html(audit: Audit) -> str:
    faults = [fault for cause in audit.causes for fault in cause.verdicts]
    games = dict.fromkeys(fault.log.game for fault in faults if fault.log)
    return pages.render(
        "reports/templates/audit.html",
        audit=audit,
        top=_overview(audit),
        subject=_subject(audit),
        words=words,
        drawings={fault.id for fault in faults},
        most_listed=html.MOST_LISTED,
        style=Markup(pages.stylesheet(games, "reports/templates/report.css")),
    )
