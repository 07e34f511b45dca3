"""Runs `python:MODULE:NAME` in a process of its own, so that it may hang, crash or print."""

import os
import sys
from pkgutil import resolve_name

from cardlaw.engines.function import EngineFunction, call, describe_exception


def _import_function(name: str) -> EngineFunction:
    """Import `MODULE:NAME`, or return a function that answers with why that failed."""
    try:
        function: EngineFunction = resolve_name(name)
    except (Exception, SystemExit) as error:
        reason = f"{name} cannot be imported: {describe_exception(error)}"
    else:
        if callable(function):
            return function
        reason = f"{name} is not callable"
    return lambda request: {"id": request["id"], "error": reason}


def main(name: str, *search_path: str) -> None:
    """Answer the requests on standard input with the function `MODULE:NAME`, until they end.

    Its module is looked for in the present folder, and then in those of `search_path`.
    """
    # The function gets streams of its own, so that it can neither spoil answers nor eat requests.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout, sys.argv = sys.stderr, [name]
    sys.path = list(dict.fromkeys([os.getcwd(), *search_path, *sys.path]))
    function = _import_function(name)
    for request in requests:
        answers.write(call(function, request) + b"\n")
        answers.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
