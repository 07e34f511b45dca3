import hashlib
from pathlib import Path

import pytest

from cardlaw.errors import CardlawError
from cardlaw.rulebook.book import folder
from tests.support import invoke

OUT = Path("out")
FIRST = {"index.html": "one", "game/old.html": "old", "game/noted.html": "plain"}
SECOND = {"index.html": "two", "game/new.html": "new"}


def contents():
    files = (path for path in OUT.rglob("*") if path.is_file() and path.name != folder.RECORD)
    return {path.relative_to(OUT).as_posix(): path.read_text() for path in files}


def test_a_new_book_replaces_the_old_one_and_nothing_else():
    folder.write(OUT, FIRST)
    theirs = {"notes.txt": "mine", "game/mine.html": "mine", "game/noted.html": "with my notes"}
    for name, text in theirs.items():
        (OUT / name).write_text(text)
    folder.write(OUT, SECOND)
    assert contents() == SECOND | theirs


@pytest.mark.parametrize("earlier", [{}, FIRST], ids=["never the book's", "edited since"])
def test_a_file_of_the_users_stops_the_book_before_anything_is_written(earlier):
    OUT.mkdir()
    folder.write(OUT, earlier)
    (OUT / "index.html").write_text("my home page")
    before = contents()
    with pytest.raises(CardlawError, match=r"out.index\.html"):
        folder.write(OUT, SECOND)
    assert contents() == before


def test_a_book_that_was_cut_short_can_be_written_again():
    folder.write(OUT, FIRST)
    (OUT / "index.html").write_text(SECOND["index.html"])
    folder.write(OUT, SECOND)
    assert contents() == SECOND


def test_a_link_is_never_written_through():
    OUT.mkdir()
    (OUT / "index.html").symlink_to(Path("elsewhere").resolve())
    with pytest.raises(CardlawError, match=r"out.index\.html"):
        folder.write(OUT, FIRST)
    assert not Path("elsewhere").exists()


def test_a_damaged_record_removes_nothing_outside_the_folder():
    OUT.mkdir()
    Path("precious").write_text("mine")
    digest = hashlib.sha256(b"mine").hexdigest()
    lines = [
        f"{digest}  ../precious",
        f"{digest}  {Path('precious').resolve()}",
        "\0  \0",
        "rubbish",
    ]
    (OUT / folder.RECORD).write_text("\n".join(lines))
    folder.write(OUT, FIRST)
    assert Path("precious").read_text() == "mine"


@pytest.mark.parametrize("out", ["taken", "taken/below"])
def test_a_file_in_place_of_the_folder_is_named(out):
    Path("taken").write_text("mine")
    with pytest.raises(CardlawError, match="taken"):
        folder.write(Path(out), FIRST)
    assert Path("taken").read_text() == "mine"


def test_the_command_needs_to_be_told_where_to_write():
    result = invoke("book")
    assert result.exit_code == 2
    assert "--out" in result.output
