"""A wrong log beside a right one never passes, in whatever one way it is spoilt."""

import bz2
import gzip
import html
import io
import json
import lzma
import re
import tarfile
import zipfile
import zlib
from pathlib import Path
from random import Random
from urllib.parse import quote, urlencode

import pytest
import yaml

import cardlaw
from tests.conformance.checks.audit.kit import records

NAMES = ["a", "z", "z.log.1", "a.log.3.gz", "z.bak", "z.json", "a.yaml", "z.md", "z.html", "sub/z"]
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252"]
PREFIXES = [
    "INFO:root:",
    "web-1 | ",
    "\ufeff",
    "\0\0",
    "# ",
    "- ",
    "[",
    '"',
    "{",
    '{"a": ',
    "\x1b[0m",
]


def zipped(data):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("log"), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def tarred(data):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w") as archive:
        (entry := tarfile.TarInfo("log")).size = len(data)
        archive.addfile(entry, io.BytesIO(data))
    return packed.getvalue()


def gzipped(data):
    return gzip.compress(data, mtime=0)


COMPRESSIONS = [
    gzipped,
    bz2.compress,
    lzma.compress,
    zlib.compress,
    zipped,
    tarred,
    lambda data: lzma.compress(data, lzma.FORMAT_ALONE),
    lambda data: gzipped(gzipped(data)),
    lambda data: gzipped(data)[:-20],
]
QUOTINGS = [
    repr,
    urlencode,
    lambda record: json.dumps(json.dumps(record)),
    lambda record: json.dumps({"log": json.dumps(record)}),
    lambda record: json.dumps({"log": json.dumps({"msg": json.dumps(record)})}),
    lambda record: json.dumps({"msg": repr(record)}),
    lambda record: json.dumps(record, indent=2),
    lambda record: json.dumps(record).replace('"', ""),
    lambda record: json.dumps(record).replace('"', '""'),
    lambda record: json.dumps(record).replace('"', "\\u0022"),
    lambda record: json.dumps(record).replace('":', '" =>'),
    lambda record: re.sub(r'"(.*?)"', "\u201c\\1\u201d", json.dumps(record)),
    lambda record: html.escape(json.dumps(record)),
    lambda record: quote(json.dumps(record)),
    lambda record: " ".join(f"{key}={json.dumps(value)}" for key, value in record.items()),
    lambda record: yaml.safe_dump(record).strip(),
]
MOVES_OF_A_KEY = [
    lambda key, value: {"after": {key: value}},
    lambda key, value: {"events": [{"data": {key: value}}]},
    lambda key, value: {"msg": f"{key}={value}"},
    lambda key, value: {"extra": json.dumps({key: value})},
    lambda key, value: {key.upper(): value},
    lambda key, value: {key.title().replace("_", ""): value},
    lambda key, value: {f"data.{key}": value},
]


def wrong_and_right(random):
    """Two short games, and the index and key of what is wrong in the first."""
    name, detail = random.choice(["batang", "flanga"]), random.choice(["results", "onlooker"])
    games = [list(records(name, 2, random, detail=detail))[:16] for _ in range(2)]
    wrong, right = json.loads(json.dumps([[*game, {"abandoned": True}] for game in games]))
    claims = [(n, key) for n, each in enumerate(wrong) for key in each if "scores" in key]
    index, key = random.choice([*claims, *[(4, "do")] * 3])
    if key == "do":
        wrong[4:] = [{"do": wrong[3]["do"]}, wrong[-1]]
    else:
        scores = wrong[index][key]
        (scores["left"] if name == "flanga" else scores)[0] += 1000
    return wrong, right, index, key


def spoilt(random, kind, wrong, index, key):
    """The wrong log's name and bytes, spoilt in all its lines or only in the wrong one."""
    lines = [json.dumps(each) for each in wrong]
    chosen = random.choice([[index], range(len(lines)), range(1, len(lines))])
    if kind == "prefix":
        prefix = random.choice(PREFIXES)
        lines = [prefix + line if n in chosen else line for n, line in enumerate(lines)]
    elif kind == "quoting":
        quoted = random.choice(QUOTINGS)
        lines = [quoted(wrong[n]) if n in chosen else line for n, line in enumerate(lines)]
    elif kind == "key":
        moved, key = random.choice(MOVES_OF_A_KEY), random.choice([key, key, "game", "players"])
        for n in chosen:
            if key in (record := dict(wrong[n])):
                lines[n] = json.dumps(moved(key, record.pop(key)) | record)
    data = "".join(f"{line}\n" for line in lines).encode(
        random.choice(ENCODINGS) if kind == "encoding" else "utf-8"
    )
    if kind == "compression":
        data = random.choice(COMPRESSIONS)(data)
    return random.choice(NAMES if kind == "name" else ["a.log", "z.log"]), data


def outcome_of(*paths):
    try:
        return cardlaw.audit(*paths, defaults=True, seeded=True).outcome
    except cardlaw.CardlawError:
        return "incomplete"


@pytest.mark.parametrize("kind", ["name", "encoding", "compression", "prefix", "quoting", "key"])
@pytest.mark.parametrize(
    "seeds",
    [range(4), pytest.param(range(4, 18), marks=pytest.mark.extended)],
    ids=["few", "many"],
)
def test_a_wrong_log_beside_a_right_one_never_passes(kind, seeds):
    for seed in seeds:
        random, folder = Random(f"{kind} {seed}"), Path(str(seed))
        wrong, right, index, key = wrong_and_right(random)
        (folder / "sub").mkdir(parents=True)
        good, bad = folder / "m.log", Path("bad")
        for path, game in ((good, right), (bad, wrong)):
            path.write_text("".join(f"{json.dumps(record)}\n" for record in game))
        assert (outcome_of(good), outcome_of(bad)) == ("passed", "failed"), seed
        name, data = spoilt(random, kind, wrong, index, key)
        (folder / name).write_bytes(data)
        joined = [good.read_bytes(), data]
        random.shuffle(joined)
        Path("joined").write_bytes(b"".join(joined))
        for paths in ([folder], [good, folder / name], ["joined"]):
            assert outcome_of(*paths) != "passed", (seed, paths)
