"""Folders as Python's logging, pino and logrotate leave them, from a right and a wrong engine."""

import gzip
import json
import logging
import shutil
import subprocess
from contextlib import closing
from logging.handlers import RotatingFileHandler, WatchedFileHandler
from pathlib import Path
from random import Random

import pytest

import cardlaw
from tests.conformance.checks.audit.kit import interleaved
from tests.support import program

ROOT = Path(__file__).parents[4]
LOG = Path("logs/games.log")
pytestmark = [pytest.mark.extended, pytest.mark.parametrize("is_right", [True, False])]


def goblin_games(is_right):
    """The records of twelve games on the guide's engine, with its bug or without."""
    source, goblins = (ROOT / "docs/examples/existing/goblins.py").read_text(), {}
    exec(source.replace("abs(total)", "total") if is_right else source, goblins)
    random = Random(1)

    def game():
        match = goblins["Match"](3, random)
        yield {"game": "batang", "players": 3}
        while len(match.alive) > 1:
            seat, card, rows = match.turn, match.drawn, match.rows
            match.lay()
            scores = [match.score(each) for each in range(3)]
            match.end_turn()
            key = "scores" if match.rows is rows else "final_scores"
            yield {"seat": seat, "do": f"abacus {card}", key: scores}
        yield {"phase": "over"}

    return [game() for _ in range(12)]


def log_through(handler, records, rotate=None):
    """Log each record among other output, and rotate after every 70."""
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s:%(name)s:%(message)s"))
    logger = logging.Logger("cards")
    logger.addHandler(handler)
    with closing(handler):
        for number, record in enumerate(records, 1):
            logger.info(json.dumps(record))
            logger.debug("saved %s", {"state": "ok", "took": number})
            if rotate and not number % 70:
                rotate()


def logrotate(*directives):
    lines = [f'"{LOG.resolve()}" {{', "rotate 20", *directives, "}", ""]
    Path("rotate.conf").write_text("\n".join(lines))
    Path("rotate.conf").chmod(0o644)
    subprocess.run([program("logrotate"), "--force", "--state=state", "rotate.conf"], check=True)


def check_folder(is_right, **options):
    """Audit the folder, and find each wrong line in the file and at the line that are named."""
    assert len(list(LOG.parent.iterdir())) > 3
    audit = cardlaw.audit(LOG.parent, **options)
    if is_right:
        assert (audit.outcome, audit.summary["finished"] > 4) == ("passed", True), audit.gaps
        return
    assert (audit.outcome, audit.causes[0].rule) == ("failed", "batang/score")
    for finding in audit.findings:
        name, _, line = finding.place.rpartition(":")
        data = Path(name).read_bytes()
        lines = (gzip.decompress(data) if name.endswith(".gz") else data).decode().split("\n")
        record = json.loads("{" + lines[int(line) - 1].partition("{")[2])
        assert finding.differences[0].actual in (record.get("scores"), record.get("final_scores"))


@pytest.fixture(autouse=True)
def _folder(tmp_path):
    (tmp_path / LOG.parent).mkdir(mode=0o755)


def test_pythons_rotating_handler(is_right):
    records = (record for game in goblin_games(is_right) for record in game)
    log_through(RotatingFileHandler(LOG, maxBytes=2500, backupCount=50), records)
    check_folder(is_right)
    min(LOG.parent.glob("*.log.*"), key=lambda path: -int(path.suffix[1:])).unlink()
    assert "never began" in cardlaw.audit(LOG.parent).gaps[0].cause
    check_folder(is_right, allow_unfinished=True)


def test_logrotate_with_compression_on_rooms(is_right):
    records = interleaved(goblin_games(is_right), 3, Random(2))
    log_through(WatchedFileHandler(LOG), records, lambda: logrotate("compress", "delaycompress"))
    check_folder(is_right, group_by="room")
    assert cardlaw.audit(LOG.parent).gaps[0].advice == "add --group-by room"


def test_copytruncate_under_a_writer_that_does_not_append(is_right):
    records = (record for game in goblin_games(is_right) for record in game)
    handler = logging.FileHandler(LOG, mode="w")
    log_through(handler, records, lambda: logrotate("copytruncate", "compress"))
    assert LOG.read_bytes().startswith(b"\0" * 5000)
    check_folder(is_right)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A copy, so that the checkout stays clean."""
    folder = shutil.copytree(Path(__file__).parent / "pino", tmp_path_factory.mktemp("a") / "pino")
    install = [program("npm"), "ci", "--prefer-offline", "--no-audit", "--no-fund"]
    subprocess.run(install, cwd=folder, check=True, timeout=300)
    return folder / "server.js"


@pytest.mark.parametrize("way", ["copytruncate", "create"])
def test_pino_under_logrotate(is_right, way, server):
    source = (ROOT / "tests/release/engine/batang.js").read_text()
    wrong = source.replace("score *= valueOf(card)", "score = Math.abs(score) * valueOf(card)")
    Path("batang.js").write_text(source if is_right else wrong)
    words = [program("node"), server, Path("batang.js").resolve(), LOG]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
        for turn in range(5):
            if turn:
                logrotate(way, "compress", "delaycompress")
            print("reopen" if way == "create" else "play", file=node.stdin, flush=True)
            assert node.stdout.readline() == "done\n"
    check_folder(is_right, group_by="room")
    assert cardlaw.audit(LOG.parent).gaps[0].advice == "add --group-by room"
