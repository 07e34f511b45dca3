"""The adapter as a callable that raises on one action, and leaves a file for each copy started."""

import os
import sys
from pathlib import Path

import adapter


def answer(request):
    Path(f"copy-{os.getpid()}").touch()
    if "stash N5 N5 N5" in request.get("actions", ()):
        raise RuntimeError("three of a kind")
    return adapter.answer(request)


def fatal(request):
    """Dies where `answer` raises."""
    try:
        return answer(request)
    except RuntimeError as error:
        print(error, file=sys.stderr, flush=True)
        os._exit(3)
