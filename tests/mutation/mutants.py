"""Each mutant that cosmic-ray's operators make of the reference's rules."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

import parso
from cosmic_ray import plugins
from cosmic_ray.ast import ast_nodes
from cosmic_ray.mutating import mutate_code

import cardlaw_reference

PACKAGE = Path(cardlaw_reference.__file__).parent

# No report depends on these files and definitions, nor on type annotations.
LEFT_OUT = {
    # They say which positions the rules apply to, and an engine is sent no others.
    "wellformed.py",
    "card_flaws",
    "seat_flaws",
    "check_seats",
    "SEATS",
    # They guard the library's values against a caller's mistakes.
    "options.py",
    "zones.py",
    # It declares what an event and a refusal are, and has no rule.
    "events.py",
    # They are for `seats` and `views`, which tests/mistakes/online measures.
    "check_turn",
    "secrecy.py",
    "UNSEEN",
    # They bound the answers of other engines.
    "bounds",
    "bounds.py",
}

_STATEMENTS = ("simple_stmt", "if_stmt", "for_stmt", "while_stmt", "funcdef")


class Name(NamedTuple):
    """Has no line number, so only an edit to the mutated line itself changes it."""

    place: str
    """The file, and the function, class or constant in it."""
    site: str
    """The line, with «» round what is replaced."""
    replacement: str

    def __str__(self):
        return f"{self.place}: {self.site} becomes «{self.replacement}»"


class Mutant(NamedTuple):
    name: Name
    file: str
    source: str
    lines: range | None
    """The mutated statement's lines, or None if it runs on import."""


def sources():
    """A copy of the reference's tree, by each file's path within it."""
    paths = sorted(PACKAGE.rglob("*.py"))
    return {path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8") for path in paths}


def mutants_of(file, source):
    if LEFT_OUT.intersection(Path(file).parts):
        return
    kinds = map(plugins.get_operator, plugins.operator_names())
    # The two operators that take arguments do nothing until they are told which variables to use.
    operators = [kind() for kind in kinds if not kind.arguments()]
    parts, seen = parso.parse(source).children, Counter()
    codes = [part.get_code() for part in parts]
    # cosmic-ray parses its input afresh for each mutant, so it is given one definition at a time.
    for index, part in enumerate(parts):
        defined, nodes = _defined_by(part), list(ast_nodes(part))
        if defined in LEFT_OUT:
            continue
        above, below = "".join(codes[:index]), "".join(codes[index + 1 :])
        for operator in operators:
            spans = [(node, span) for node in nodes for span in operator.mutation_positions(node)]
            for occurrence, (node, span) in enumerate(spans):
                if _is_annotation(node):
                    continue
                mutated = above + mutate_code(codes[index], operator, occurrence) + below
                name = Name(f"{file} {defined}", *_change(source, mutated, span))
                seen[name] += 1
                if seen[name] > 1:
                    name = name._replace(site=f"{name.site} ({seen[name]})")
                yield Mutant(name, file, mutated, _statement_lines(node))


def _defined_by(part):
    names = (n.value for n in ast_nodes(part) if n.type == "name" and n.is_definition())
    return next(names, "")


def _is_annotation(node):
    while parent := node.parent:
        before = node.get_previous_sibling()
        if before == "->" or (before == ":" and parent.type in ("tfpdef", "annassign")):
            return True
        node = parent
    return False


def _change(source, mutated, span):
    rows = source.splitlines(keepends=True)
    start, end = (len("".join(rows[: row - 1])) + column for row, column in span)
    before, old, after = source[:start], source[start:end], source[end:]
    new = mutated[len(before.rstrip()) : len(mutated) - len(after)]
    left, right = before.rpartition("\n")[2], after.partition("\n")[0]
    return " ".join(f"{left}«{old.strip()}»{right}".split()), " ".join(new.split())


def _statement_lines(node):
    statement = node if node.type in _STATEMENTS else node.search_ancestor(*_STATEMENTS)
    if statement is None or statement.search_ancestor("funcdef") is None:
        return None
    return range(statement.start_pos[0], statement.get_last_leaf().start_pos[0] + 1)
